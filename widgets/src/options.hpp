#pragma once

#include <stage/widgets.hpp>

namespace stage::widgets {

/// The row of `value` where it is an index.
PropertyInfo index_row(float initial = 0);
PropertyInfo options_row();

/// `value` as an index that is less than `count`; 0 where that is 0.
std::size_t chosen_index(Node node, std::size_t count);

/// A node's `options`, parsed once for each change.
class Options {
public:
    void read(Node node);
    std::size_t size() const { return entries_.items().size(); }
    /// Gives a label the text of an entry, which then follows the locale. Past the end it is empty.
    void show(std::size_t index, Node label) const;

private:
    String source_;
    Json entries_;
};

} // namespace stage::widgets
