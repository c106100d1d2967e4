#pragma once

#include "engine/graphics/canvas.hpp"

// The small pictures that are the same in every theme.
namespace mines {

/// In the order of assets/minesweeper/hud.svg.
enum class Face { Smiling, Tense, Dead, Cool, Asleep };
/// These follow the faces in the sheet, and are white, to be tinted.
enum class Symbol { Flag = 5, Mine, Spade };

void drawFace(engine::Canvas& canvas, Face face, engine::Rect square, engine::Color tint = engine::kWhite);
void drawSymbol(engine::Canvas& canvas, Symbol symbol, engine::Rect square, engine::Color color);

}  // namespace mines
