#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mines::puzzles {

/// Without its attributes.
struct XmlElement {
    std::string name;
    std::string text;  ///< all that stands directly in it
    std::size_t line = 0;
    std::vector<XmlElement> children;

    /// The first of that name, or null.
    const XmlElement* find(std::string_view child) const;
    /// Throws std::invalid_argument if there is none.
    const XmlElement& require(std::string_view child) const;
    /// Trimmed, and empty if there is no such child.
    std::string_view textOf(std::string_view child) const;
    /// The children named `item` of the child named `list`, if it has one.
    std::vector<const XmlElement*> itemsOf(std::string_view list, std::string_view item) const;
};

/// `text` is UTF-8, begins with the element's start tag and stands on line `firstLine` of its file. With no room for a
/// document type, it can't declare entities. Throws std::invalid_argument.
XmlElement parseXmlElement(std::string_view text, std::size_t firstLine);

}  // namespace mines::puzzles
