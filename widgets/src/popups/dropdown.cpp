#include "options.hpp"
#include "popups/popup_list.hpp"

namespace stage::widgets {
namespace {

class Dropdown final : public Behavior {
public:
    void changed(Node node) override {
        if (!label_) {
            label_ = node.add_part("label", "dropdown_label");
            arrow_ = node.add_part("panel", "dropdown_arrow");
        }
        keep_first(node, {label_, arrow_});
        options_.read(node);
        options_.show(chosen_index(node, options_.size()), label_);
        if (list_.is_open() && node.get(prop::options) != listed_) open(node);
        // A hot reload forgets what was driven.
        show_open(node);
    }

    void handle(Node node, const Event& event) override {
        if (event.type != EventType::click || event.target != node) return;
        player_ = event.player;
        open(node);
        show_open(node);
        list_.place();
    }

    std::optional<std::string> spoken_value(Node /*node*/) override { return label_.text(); }

private:
    void open(Node node) {
        listed_ = node.get(prop::options);
        if (options_.size() == 0) return list_.close();
        const std::size_t chosen = chosen_index(node, options_.size());
        const float font_size = node.get(prop::font_size);
        list_.open({.widget = node,
                    .owner = node,
                    .player = player_,
                    .classes = "popup dropdown_list",
                    .on_dismiss = [this, node](int) { show_open(node); }});
        for (std::size_t i = 0; i < options_.size(); ++i) {
            const Node row = list_.add_row([this, node, i](int player) {
                show_open(node);
                node.change(prop::value, static_cast<float>(i), player);
            });
            options_.show(i, row);
            row.set(prop::font_size, font_size);
            if (i != chosen) continue;
            row.set(prop::checked, true);
            row.set(prop::autofocus, true);
        }
    }

    void show_open(Node node) const { drive(node, prop::checked, list_.is_open()); }

    Options options_;
    PopupList list_;
    /// The options that the open list shows.
    String listed_;
    Node label_;
    Node arrow_;
    int player_ = 0;
};

} // namespace

NodeType dropdown_type() {
    return {.name = "dropdown",
            .help = "Shows one of its options, and opens a list of them all. It is checked while that is open.",
            .reacts = true,
            .properties = {index_row(), options_row()},
            .defaults = Style{}.set(prop::focusable, true),
            .make_behavior = make<Dropdown>};
}

} // namespace stage::widgets
