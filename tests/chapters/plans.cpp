#include "tests/chapters/plans.hpp"

namespace mines::puzzles {
namespace {

constexpr Outline whole(int size) {
    return {Outline::Form::Whole, size};
}
constexpr Outline picture(std::string_view rows) {
    return {.form = Outline::Form::Picture, .picture = rows};
}
constexpr Outline oval(int width, int height, int holePercent = 0) {
    return {Outline::Form::Oval, width, height, holePercent};
}
constexpr Outline diamond(int width, int height, int holePercent = 0) {
    return {Outline::Form::Diamond, width, height, holePercent};
}
constexpr Outline hexagon(int width, int height, int holePercent = 0) {
    return {Outline::Form::Hexagon, width, height, holePercent};
}
constexpr Outline bowtie(int width, int height) {
    return {Outline::Form::Bowtie, width, height};
}
constexpr Outline peak(int width, int height) {
    return {Outline::Form::Peak, width, height};
}

constexpr Outline kTile = picture("#### #### ####");
constexpr Outline kPebble = picture(".###. ##### ##### .###.");
constexpr Outline kCoin = picture(".###. ##### ##### ##### .###.");
constexpr Outline kSteps = picture("###... ####.. ###### ###### ..#### ...###");
constexpr Outline kPlus = picture("..###.. ..###.. ####### ####### ####### ..###.. ..###..");
constexpr Outline kGem = picture("...#... ..###.. .#####. ####### .#####. ..###.. ...#...");
constexpr Outline kHeart = picture(".##.##. ####### ####### ####### .#####. ..###.. ...#...");
constexpr Outline kHouse = picture("...##... ..####.. .######. ######## .######. .######. .##..##.");
constexpr Outline kArch = picture("..####.. .######. ######## ######## ###..### ###..###");
constexpr Outline kFish = picture("..####...# .######.## ########## ########## .######.## ..####...#");
constexpr Outline kRing = picture(".######. ######## ######## ###..### ###..### ######## .######.");
constexpr Outline kArrow = picture(".....#... .....##.. ########. ######### ########. .....##.. .....#...");
constexpr Outline kTwins = picture("#####.... #####.... ######### ######### ######### ....##### ....#####");
constexpr Outline kShield = picture("######## ######## ######## ######## .######. .######. ..####.. ...##...");
constexpr Outline kButterfly = picture("###....### ####..#### ########## .########. ########## ####..#### ###....###");
constexpr Outline kCastle = picture("##..##..## ##..##..## ########## ########## ########## ####..#### ####..####");
constexpr Outline kCrown =
    picture("#...###...# ##..###..## ########### ########### .#########. .#########. .#########.");
constexpr Outline kMask =
    picture(".#########. ########### ##..###..## ##..###..## ########### .#########. ..#######..");
constexpr Outline kHorse = picture("...##... ..#####. .####### ######## ##.##### ..#####. .######. ########");
constexpr Outline kStadium = picture("..######.. .########. ########## ########## ########## .########. ..######..");
constexpr Outline kWindmill = picture("####..### ####..### ######### ..#####.. ######### ###..#### ###..####");

using enum GridKind;
using enum Rule;

constexpr auto kPlans = std::to_array<Plan>({
    {Squares, Plain, kTile, 1, 0},
    {Squares, Plain, kCoin, 1, 0},
    {Squares, Plain, kPebble, 2, 1},
    {Squares, Plain, kSteps, 2, 3},
    {Squares, Plain, kHeart, 2, 5},
    {Squares, Plain, kPlus, 3, 6},
    {Squares, Plain, kHouse, 3, 8},
    {Squares, Plain, kFish, 3, 10},
    {Squares, Plain, kRing, 4, 12},
    {Squares, Plain, kCastle, 5, 16},

    {Hexagons, Plain, oval(50, 36), 1, 0},
    {Hexagons, Plain, oval(46, 46), 2, 1},
    {Hexagons, Plain, diamond(80, 58), 2, 2},
    {Hexagons, Plain, bowtie(60, 58), 2, 4},
    {Hexagons, Plain, oval(66, 66, 20), 3, 5},
    {Hexagons, Plain, peak(100, 76), 3, 7},
    {Hexagons, Plain, oval(88, 66), 4, 9},
    {Hexagons, Plain, bowtie(98, 70), 4, 11},
    {Hexagons, Plain, oval(88, 76, 20), 5, 13},
    {Hexagons, Plain, oval(104, 76), 6, 17},

    {Squares, Lines, kTile, 1, 0},
    {Squares, Lines, kPebble, 2, 1},
    {Hexagons, Lines, oval(46, 46), 2, 3},
    {Squares, Lines, kSteps, 2, 5},
    {Squares, Lines, kHeart, 3, 7},
    {Hexagons, Lines, diamond(96, 66), 3, 9},
    {Squares, Lines, kArch, 4, 11},
    {Hexagons, Lines, oval(88, 62), 4, 14},
    {Squares, Lines, kTwins, 5, 17},
    {Squares, Lines, kStadium, 6, 22},

    {Squares, Colours, kPebble, 1, 0},
    {Squares, Colours, kCoin, 2, 1},
    {Squares, Colours, kGem, 2, 3},
    {Hexagons, Colours, oval(66, 56), 2, 5},
    {Squares, Colours, kHeart, 3, 7},
    {Squares, Colours, kFish, 3, 9},
    {Hexagons, Colours, bowtie(80, 70), 4, 11},
    {Squares, Colours, kWindmill, 4, 14},
    {Hexagons, Colours, oval(104, 72), 5, 17},
    {Squares, Colours, kButterfly, 6, 22},

    {Triangles, Plain, hexagon(61, 40), 1, 0},
    {Triangles, Plain, hexagon(61, 52), 2, 1},
    {Triangles, Plain, diamond(90, 62), 2, 3},
    {Triangles, Plain, hexagon(91, 52), 2, 5},
    {Triangles, Plain, diamond(110, 79), 3, 7},
    {Triangles, Plain, bowtie(84, 66), 3, 10},
    {Triangles, Plain, hexagon(91, 79, 33), 4, 12},
    {Triangles, Plain, hexagon(91, 79), 4, 15},
    {Triangles, Plain, hexagon(104, 84, 26), 5, 18},
    {Triangles, Plain, hexagon(104, 84), 6, 23},

    {WrappedSquares, Plain, whole(4), 1, 0},
    {WrappedSquares, Plain, whole(5), 2, 1},
    {WrappedHexagons, Plain, whole(5), 2, 3},
    {WrappedSquares, Plain, whole(6), 2, 5},
    {WrappedHexagons, Plain, whole(6), 3, 6},
    {WrappedTriangles, Plain, whole(6), 3, 9},
    {WrappedSquares, Plain, whole(7), 4, 11},
    {WrappedHexagons, Plain, whole(7), 4, 13},
    {WrappedTriangles, Plain, whole(7), 5, 17},
    {WrappedSquares, Plain, whole(8), 6, 22},

    {Squares, Knight, kTile, 1, 0},
    {Squares, Knight, kCoin, 1, 0},
    {Squares, Knight, whole(5), 2, 2},
    {Squares, Knight, kHeart, 2, 4},
    {Squares, Knight, kPlus, 3, 6},
    {Squares, Knight, kArch, 3, 8},
    {Squares, Knight, kShield, 4, 11},
    {Squares, Knight, kCastle, 4, 14},
    {Squares, Knight, whole(8), 5, 17},
    {Squares, Knight, kHorse, 6, 21},

    {Squares, Liar, kTile, 1, 0},
    {Squares, Liar, kPebble, 2, 1},
    {Squares, Liar, kCoin, 2, 3},
    {Hexagons, Liar, oval(66, 56), 2, 5},
    {Squares, Liar, kHeart, 3, 7},
    {Squares, Liar, kArrow, 3, 9},
    {Hexagons, Liar, oval(88, 66), 4, 11},
    {Squares, Liar, kTwins, 4, 14},
    {Squares, Liar, kCrown, 5, 17},
    {Squares, Liar, kMask, 6, 22},

    {Squares, Cross, kTile, 1, 0},
    {Squares, Cross, kPebble, 2, 1},
    {Squares, Cross, kGem, 2, 2},
    {Squares, Cross, kSteps, 2, 4},
    {Squares, Cross, kPlus, 3, 6},
    {Squares, Cross, kHouse, 3, 9},
    {Squares, Cross, kRing, 4, 11},
    {Squares, Cross, kWindmill, 4, 14},
    {Squares, Cross, kShield, 5, 17},
    {Squares, Cross, kStadium, 6, 22},

    {Squares, Double, kTile, 1, 0},
    {Squares, Double, kCoin, 2, 2},
    {Squares, Double, kPlus, 2, 4},
    {Squares, Double, kArch, 3, 7},
    {Squares, Double, kCastle, 4, 11},
    {Squares, Difference, kTile, 1, 0},
    {Squares, Difference, kCoin, 2, 3},
    {Squares, Difference, kHeart, 3, 7},
    {Squares, Difference, kCrown, 4, 12},
    {Squares, Difference, whole(8), 5, 18},

    {Squares, Blocks, kTile, 1, 0},
    {Squares, Blocks, kSteps, 2, 2},
    {Squares, Blocks, kHouse, 3, 6},
    {Squares, NoThree, kPebble, 1, 0},
    {Squares, NoThree, kHeart, 2, 3},
    {Squares, NoThree, kShield, 3, 8},
    {Squares, Balance, whole(4), 1, 0},
    {Squares, Balance, whole(5), 2, 2},
    {Squares, Balance, whole(6), 3, 7},
    {Squares, Balance, whole(7), 4, 12},

    {Cairo, Plain, whole(4), 1, 0},
    {Octagons, Plain, whole(5), 2, 2},
    {Snub, Plain, whole(5), 2, 4},
    {Florets, Plain, whole(6), 3, 6},
    {Kagome, Plain, whole(6), 3, 8},
    {Penrose, Plain, whole(6), 3, 10},
    {Cairo, Plain, whole(7), 4, 12},
    {Snub, Plain, oval(100, 70), 4, 15},
    {Florets, Plain, oval(100, 72), 5, 18},
    {Penrose, Plain, whole(7), 6, 23},
});

}  // namespace

std::span<const Plan> plansOfChapters() {
    return kPlans;
}

}  // namespace mines::puzzles
