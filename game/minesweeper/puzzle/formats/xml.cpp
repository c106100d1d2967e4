#include "game/minesweeper/puzzle/formats/xml.hpp"

#include <expat.h>

#include <algorithm>
#include <memory>

#include "engine/core/strings.hpp"
#include "game/minesweeper/puzzle/formats/level_parts.hpp"

namespace mines::puzzles {
namespace {

/// Expat's handlers. They stop it rather than throw through it.
struct XmlTreeBuilder {
    static constexpr std::size_t kDeepest = 32;

    static void start(void* self, const char* name, const char** /*attributes*/) {
        auto& builder = *static_cast<XmlTreeBuilder*>(self);
        builder.open.push_back({.name = name, .line = builder.line()});
        if (builder.open.size() > kDeepest) XML_StopParser(builder.parser, XML_FALSE);
    }

    static void end(void* self, const char* /*name*/) {
        auto& open = static_cast<XmlTreeBuilder*>(self)->open;
        open[open.size() - 2].children.push_back(std::move(open.back()));
        open.pop_back();
    }

    static void characters(void* self, const char* text, int length) {
        static_cast<XmlTreeBuilder*>(self)->open.back().text.append(text, length);
    }

    // Debian 13's expat deprecates this call for one that Debian 12's lacks. They differ only past 4 billion lines.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    std::size_t line() const {
        return firstLine + XML_GetCurrentLineNumber(parser) - 1;
    }
#pragma GCC diagnostic pop

    XML_Parser parser;
    std::size_t firstLine;
    std::vector<XmlElement> open{1};  ///< the document, and the elements that haven't ended
};

}  // namespace

const XmlElement* XmlElement::find(std::string_view child) const {
    const auto found = std::ranges::find(children, child, &XmlElement::name);
    return found == children.end() ? nullptr : &*found;
}

const XmlElement& XmlElement::require(std::string_view child) const {
    const XmlElement* found = find(child);
    if (found == nullptr) refuseLine(line, engine::concat("the ", name, " has no ", child));
    return *found;
}

std::string_view XmlElement::textOf(std::string_view child) const {
    const XmlElement* found = find(child);
    return found == nullptr ? std::string_view() : engine::trimmed(found->text);
}

std::vector<const XmlElement*> XmlElement::itemsOf(std::string_view list, std::string_view item) const {
    std::vector<const XmlElement*> items;
    if (const XmlElement* found = find(list)) {
        for (const XmlElement& child : found->children) {
            if (child.name == item) items.push_back(&child);
        }
    }
    return items;
}

XmlElement parseXmlElement(std::string_view text, std::size_t firstLine) {
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate("UTF-8"),
                                                                              XML_ParserFree);
    if (!parser) throw std::bad_alloc();
    XmlTreeBuilder builder{parser.get(), firstLine};
    XML_SetUserData(parser.get(), &builder);
    XML_SetElementHandler(parser.get(), XmlTreeBuilder::start, XmlTreeBuilder::end);
    XML_SetCharacterDataHandler(parser.get(), XmlTreeBuilder::characters);
    if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), XML_TRUE) != XML_STATUS_OK) {
        const XML_Error error = XML_GetErrorCode(parser.get());
        if (error == XML_ERROR_ABORTED)
            refuseLine(builder.line(), engine::concat("elements are nested ", XmlTreeBuilder::kDeepest, " deep"));
        if (error == XML_ERROR_UNDEFINED_ENTITY) refuseLine(builder.line(), "only XML's own entities can be read");
        refuseLine(builder.line(), engine::concat("it is faulty XML: ", XML_ErrorString(error)));
    }
    return std::move(builder.open[0].children[0]);
}

}  // namespace mines::puzzles
