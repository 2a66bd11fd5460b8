#include "controls/controls.hpp"
#include "options.hpp"

#include <algorithm>

namespace stage::widgets {
namespace {

/// Each tab is a node, and `options` may be bound to an array of any length.
constexpr std::size_t max_tabs = 256;

class Tabs final : public Behavior {
public:
    void changed(Node node) override {
        if (!strip_) strip_ = node.add_part("panel", "tabs_strip");
        keep_first(node, {strip_});
        options_.read(node);
        std::vector<Node> pages = node.children();
        show_tabs(node, std::min(std::max(options_.size(), pages.size()), max_tabs));
        show_page(std::move(pages), chosen_index(node, tabs_.size()));
    }

    void handle(Node node, const Event& event) override {
        const std::size_t count = tabs_.size();
        const std::size_t from = static_cast<std::size_t>(std::ranges::find(tabs_, event.target) - tabs_.begin());
        if (event.type == EventType::click && from < count) {
            choose(node, from, event);
        } else if (event.type == EventType::nav && from < count) {
            const int steps = step_along_row(node, event.nav);
            if (steps != 0)
                choose(node, std::min(steps > 0 ? from + 1 : std::max<std::size_t>(from, 1) - 1, count - 1), event);
        } else if (event.type == EventType::pad_down && count > 0) {
            const int steps = step_along_row(node, direction_of(event.pad_button));
            if (steps != 0) choose(node, (chosen_index(node, count) + (steps > 0 ? 1 : count - 1)) % count, event);
        }
    }

    std::optional<std::string> spoken_value(Node node) override {
        return tabs_.empty() ? "" : tabs_[chosen_index(node, tabs_.size())].text();
    }

private:
    static Nav direction_of(PadButton button) {
        if (button == PadButton::left_shoulder) return Nav::left;
        return button == PadButton::right_shoulder ? Nav::right : Nav::accept;
    }

    /// Focus goes to the tab, as the page that may have held it is about to be hidden.
    void choose(Node node, std::size_t index, const Event& event) const {
        event.stop();
        tabs_[index].focus(event.player);
        node.change(prop::value, static_cast<float>(index), event.player);
    }

    void show_tabs(Node node, std::size_t count) {
        const bool is_new = tabs_.empty();
        for (; tabs_.size() > count; tabs_.pop_back()) tabs_.back().remove();
        while (tabs_.size() < count) tabs_.push_back(strip_.add_part("button", "tabs_tab"));
        const std::size_t chosen = chosen_index(node, count);
        if (is_new && count > 0) drive(tabs_[chosen], prop::autofocus, node.get(prop::autofocus));
        for (std::size_t i = 0; i < count; ++i) {
            drive(tabs_[i], prop::checked, i == chosen);
            if (i < options_.size()) {
                options_.show(i, tabs_[i]);
            } else {
                tabs_[i].set_text(std::to_string(i + 1));
            }
        }
    }

    void show_page(std::vector<Node> pages, std::size_t chosen) {
        // A page that has moved to other tabs is theirs to show.
        for (const Node page : pages_) {
            if (page.parent().type() != "tabs") drive(page, prop::display, std::nullopt);
        }
        pages_ = std::move(pages);
        for (std::size_t i = 0; i < pages_.size(); ++i)
            drive(pages_[i], prop::display, i == chosen ? std::nullopt : std::optional{Display::none});
    }

    Options options_;
    Node strip_;
    std::vector<Node> tabs_;
    std::vector<Node> pages_;
};

} // namespace

NodeType tabs_type() {
    return {.name = "tabs",
            .help = "A strip of titles, its options, over the one of its children that its value names.",
            .properties = {index_row(), options_row()},
            .defaults = Style{}.set(prop::flex_direction, FlexDirection::column),
            .make_behavior = make<Tabs>};
}

} // namespace stage::widgets
