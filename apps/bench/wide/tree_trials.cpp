// Trials of structure, layout, text, input and files.

#include "trials.hpp"

#include <deque>

namespace bench {
namespace {

using namespace stage;

constexpr std::string_view wrapping = R"("flex_wrap": "wrap", "align_content": "start", "overflow": "scroll")";

std::string card(int index) {
    return fmt::format(R"({{"flex_direction": "column", "padding": 6, "max_width": "{}%", "background": "#223",
        "children": [{{"gap": 4, "children": [{{"width": 20, "height": 20, "background": "red"}},
                       {{"type": "label", "id": "t{}", "text": "Quest {}", "flex_grow": 1}}]}},
            {{"type": "label", "text": "Bring {} lanterns to the keeper of the northern pass before the snow closes it."}}]}})",
                       12 + index % 9, index, index, index * 7);
}

std::string tile(int index) {
    return fmt::format(R"({{"width": 12, "height": 12, "x": {}, "y": {}, "background": "#48c"}})", index * 37 % 1900,
                       index * 53 % 1060);
}

std::string button(int index) {
    return fmt::format(R"({{"type": "button", "id": "b{0}", "text": "Item {0}"}})", index);
}

/// Rows and columns by turns, each sized by what it holds; the text at the bottom changes length.
Step deep_text(Stage& ui, int depth) {
    std::string inner = R"({"type": "label", "id": "leaf"})";
    for (int level = 0; level < depth; ++level) {
        inner = fmt::format(R"({{"padding": 1, "flex_direction": "{}", "align_items": "{}", "border_width": 1,
            "border_color": "gray", "children": [{{"type": "label", "text": "a b"}}, {}]}})",
                            level % 2 == 0 ? "row" : "column", level % 3 == 0 ? "center" : "stretch", inner);
    }
    const Node leaf = load_layer(ui, R"("align_items": "start")", inner).find("leaf");
    return [leaf](int frame) { leaf.set_text(fmt::format("Score {}", frame * 7919 % (1 << frame % 20))); };
}

Step cards_resize(Stage& ui, int count) {
    load_layer(ui, wrapping, listed(count, card));
    return [&ui](int frame) { ui.set_viewport(1500 + frame % 400, 1080); };
}

Step cards_edit(Stage& ui, int count) {
    const Node layer = load_layer(ui, wrapping, listed(count, card));
    return [=](int frame) {
        layer.find(fmt::format("t{}", scattered(frame, count))).set_text(fmt::format("Quest {}", frame % 997));
    };
}

Step cards_scroll(Stage& ui, int count) {
    const Node layer = load_layer(ui, wrapping, listed(count, card));
    return [layer](int frame) { layer.scroll_to({0, frame % 100 * 3.0}); };
}

Step cards_spinner(Stage& ui, int count) {
    const Node icon = load_layer(ui, wrapping, listed(count, card)).find("t30").parent().first_child();
    return [icon](int frame) { icon.set(prop::rotation, static_cast<float>(frame % 360)); };
}

Step cards_toggle(Stage& ui, int count) {
    const Node layer = load_layer(ui, wrapping, listed(count, card));
    return [layer](int frame) { layer.set(prop::visible, frame % 2 == 0); };
}

Step grid_resize(Stage& ui, int count) {
    load_layer(ui, R"json("display": "grid", "grid_template_columns": "repeat(auto-fill, minmax(110px, 1fr))")json",
               listed(count, button));
    return [&ui](int frame) { ui.set_viewport(1500 + frame % 400, 1080); };
}

/// Ten nodes come at the end in each frame, and the ten oldest go.
template <class Add>
Step come_and_go(Node layer, const Add& add) {
    const std::vector<Node> children = layer.children();
    return [=, nodes = std::deque<Node>{children.begin(), children.end()}](int frame) mutable {
        for (int i = 0; i < 10; ++i) {
            nodes.front().remove();
            nodes.pop_front();
            nodes.push_back(add(layer, frame * 10 + i));
        }
    };
}

Step add_remove(Stage& ui, int count) {
    return come_and_go(load_layer(ui, R"("display": "free")", listed(count, tile)), [](Node layer, int index) {
        const Node label = layer.add("label");
        label.set_text(std::to_string(index % 1000));
        label.set_pose({static_cast<float>(index % 1900), static_cast<float>(index % 1060)}, 0);
        return label;
    });
}

Step add_remove_json(Stage& ui, int count) {
    const Json node =
        must(Json::parse(R"({"x": 9, "background": "red", "children": [{"type": "label", "text": "Hit"}]})"));
    return come_and_go(load_layer(ui, R"("display": "free")", listed(count, tile)),
                       [node](Node layer, int /*index*/) { return must(layer.add_json(node)); });
}

Step spawn(Stage& ui, int count) {
    const Node loaded = load_layer(ui, R"("display": "free")", listed(count, tile), R"("prefabs": {"hit": {
        "params": {"n": 0}, "node": {"background": "red", "children": [{"type": "label", "bind": {"text": "{params.n}"}}]}}},)");
    return come_and_go(
        loaded, [](Node layer, int index) { return must(layer.spawn("hit", Json::Object{{"n", index % 1000}})); });
}

Step move_among(Node layer) {
    return [layer, nodes = layer.children()](int frame) {
        const Node node = nodes[scattered(frame, nodes.size())];
        must(node.move_to(layer, nodes[scattered(frame * 3 + 1, nodes.size())].next_sibling() == node
                                     ? Node{}
                                     : nodes[scattered(frame * 3 + 1, nodes.size())].next_sibling()));
    };
}

Step reorder_free(Stage& ui, int count) {
    return move_among(load_layer(ui, R"("display": "free")", listed(count, tile)));
}

Step reorder_flex(Stage& ui, int count) {
    return move_among(load_layer(ui, wrapping, listed(count, button)));
}

/// Every label gets eight new characters, from 3,000 of the commonest block.
Step fresh_chinese(Stage& ui, int count) {
    const Node layer = load_layer(ui, wrapping, listed(count, [](int) { return R"({"type": "label"})"; }));
    return [labels = layer.children(), next = 0U](int /*frame*/) mutable {
        for (const Node label : labels) {
            std::string text;
            for (int i = 0; i < 8; ++i) {
                const unsigned code = 0x4e00 + (next += 7919) % 3001;
                text += {static_cast<char>(0xe0 | code >> 12), static_cast<char>(0x80 | (code >> 6 & 63)),
                         static_cast<char>(0x80 | (code & 63))};
            }
            label.set_text(text);
        }
    };
}

Step rich_text(Stage& ui, int count) {
    const Node layer = load_layer(ui, R"("flex_direction": "column", "overflow": "scroll")",
                                  listed(count, [](int) { return R"({"type": "label", "rich": true})"; }));
    return [labels = layer.children()](int frame) {
        for (const Node label : labels)
            label.set_text(fmt::format("[b]Warden[/b] hits you for [color=red]{}[/color] damage", frame));
    };
}

Step many_images(Stage& ui, int count) {
    std::vector<std::string> names;
    for (int i = 0; i < count; ++i) {
        const int side = 16 + i % 33;
        names.push_back(fmt::format("image{}", i));
        must(ui.add_image(names.back(), {side, side, std::vector(static_cast<std::size_t>(side * side), rgb(i))}));
    }
    const Node layer =
        load_layer(ui, wrapping, listed(count, [](int) { return R"({"type": "image", "width": 24, "height": 24})"; }));
    return [names, nodes = layer.children()](int frame) {
        for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].set(prop::image, names[(i + frame) % names.size()]);
    };
}

/// One image of many is replaced, as a portrait or a minimap is.
Step replace_image(Stage& ui, int count) {
    many_images(ui, count)(0);
    return [&ui](int frame) { must(ui.add_image("image16", {32, 32, std::vector(32 * 32, rgb(frame))})); };
}

Step hover(Stage& ui, int count) {
    load_layer(ui, wrapping, listed(count, button));
    return [&ui](int frame) {
        ui.pointer_move({static_cast<float>(scattered(frame, 1900)), static_cast<float>(scattered(frame, 401))});
    };
}

Step navigate(Stage& ui, int count) {
    load_layer(ui, wrapping, listed(count, button)).first_child().focus();
    return [&ui](int frame) { ui.nav(std::array{Nav::down, Nav::right, Nav::up, Nav::left}[frame / 4 % 4]); };
}

Step load_cards(Stage& ui, int count) {
    return [&ui, cards = listed(count, card), scene = Scene{}](int /*frame*/) mutable {
        scene.unload();
        scene = load_layer(ui, wrapping, cards).scene();
    };
}

Step save_and_reload(Stage& ui, int count) {
    const Scene scene = load_layer(ui, wrapping, listed(count, card)).scene();
    return [scene](int /*frame*/) { must(scene.replace(must(Json::parse(scene.to_json().pretty())))); };
}

using enum Trial::Growth;

constexpr Trial of_trees[] = {
    {"deep_text", 20, linear, deep_text},
    {"cards_resize", 100, linear, cards_resize},
    {"cards_edit", 100, none, cards_edit},
    {"cards_scroll", 200, none, cards_scroll},
    {"cards_spinner", 200, none, cards_spinner},
    {"cards_toggle", 100, linear, cards_toggle},
    {"grid_resize", 200, linear, grid_resize},
    {"add_remove", 1000, none, add_remove},
    {"add_remove_json", 1000, none, add_remove_json},
    {"spawn", 1000, none, spawn},
    {"reorder_free", 1000, none, reorder_free},
    {"reorder_flex", 200, linear, reorder_flex},
    {"fresh_chinese", 20, linear, fresh_chinese},
    {"rich_text", 20, linear, rich_text},
    {"many_images", 200, linear, many_images},
    {"replace_image", 200, none, replace_image},
    {"hover", 500, none, hover},
    {"navigate", 200, linear, navigate},
    {"load_cards", 100, linear, load_cards},
    {"save_and_reload", 100, linear, save_and_reload},
};

} // namespace

std::span<const Trial> tree_trials() {
    return of_trees;
}

} // namespace bench
