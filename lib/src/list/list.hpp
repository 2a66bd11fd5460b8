#pragma once

#include "data/rows.hpp"
#include "list/extents.hpp"
#include "list/lanes.hpp"
#include "list/lists.hpp"

namespace stage {

/// One virtual list. It keeps a row for each item that is in sight, for a line beyond each edge, and for those that
/// the players hold, and points the rows that leave at the items that arrive.
class List final : public Behavior, Watcher {
public:
    explicit List(Lists& lists) : lists_(lists), tree_(lists.tree) {}

    static NodeType type();

    void changed(Node node) override;
    Vec2 measure(Node node, float max_width) override;
    void handle(Node node, const Event& event) override;

    /// Points the rows at where their items now are. It is done before bindings run, so no row shows another's item.
    void follow_items();
    /// Says that focus has entered the list, left it or moved in it.
    void follow_focus();
    void hand_on_focus();
    /// Says whether there is a row beyond `from` that the player could focus.
    bool look_ahead(NodeIndex from, int player, Heading heading, const std::function<void()>& settle);
    /// Says that layout has left the row for the list to size.
    void loosen(NodeIndex row);
    /// Asks for a run that does more than follow the scroll.
    void unsettle();
    void request_run();
    /// After layout. If it changes what a row shows, it asks to be run again.
    void run();

private:
    /// Of an item's key; 0 in a list without keys.
    using KeyHash = std::uint64_t;
    enum class Setting : std::uint8_t { key, selectable, selected, stick_to_end };

    struct Row {
        Node node = {};
        std::size_t index = 0;
        KeyHash key = 0;
        /// Its margin box, and where its border box is in that.
        Vec2 size = {};
        Vec2 inset = {};
        bool is_sized = false;
        bool is_selected = false;
    };

    /// An item that is to stay where it is on screen while lines come, go and change size.
    struct Anchor {
        std::size_t index = 0;
        double start = 0;
        bool at_end = false;
    };

    /// A player's place in a row that was removed. It passes to the same node in the row of another item.
    struct Bequest {
        Node lost;
        std::size_t index = 0;
        /// What follows the row's own part of the id, such as `/name`.
        std::string name = {};
        /// Which child to take at each level, from the last to the first.
        std::vector<std::size_t> route = {};
    };

    /// Lines or items, from `first` up to but without `end`.
    struct Span {
        std::size_t first = 0;
        std::size_t end = 0;

        bool operator==(const Span&) const = default;
    };

    template <class T>
    T setting(Setting which) const {
        return from_value<T>(tree_[node_].style().custom[static_cast<std::size_t>(which)].value);
    }
    PropertyId property_of(Setting which) const {
        return tree_[node_].look->type->custom[static_cast<std::size_t>(which)];
    }
    NodeIndex node_of(const Row& row) const { return tree_.index_of(row.node); }
    std::size_t line_of(std::size_t index) const { return index / lanes_.count(); }
    std::size_t line_count() const { return (count_ + lanes_.count() - 1) / lanes_.count(); }
    ScrollState& scroll() { return lists_.scrolls.virtual_state(node_); }
    /// The row that holds a node, if any does.
    NodeIndex row_around(NodeIndex inner) const;

    /// Null unless the node is a list.
    List* list_at(NodeIndex node) const {
        return tree_[node].recipe->type->is_list ? static_cast<List*>(tree_.behavior(node)) : nullptr;
    }
    bool waits_for_inner_lists() const;

    // list_items.cpp
    void notify(const Edit& edit) override;
    void shift(const Edit& edit);
    KeyHash key_at(std::size_t index) const;
    void follow_keys(std::vector<Row>& rows);
    void follow_selection();
    void show_selection(Row& row);

    // list_focus.cpp
    void give_up(const Row& row);
    std::string id_prefix(std::size_t index) const;
    NodeIndex heir_of(const Bequest& bequest) const;

    // list_geometry.cpp
    void hold_anchor();
    void reshape();
    bool size_rows();
    bool record_pitches();
    void move_scroll(bool learned);
    Span lines_in_sight();
    void place_rows();
    void offer_size();

    // list_rows.cpp
    void drop_lost_rows();
    void choose_items(Span lines);
    bool provide_rows();
    Row take_row(std::size_t index, NodeIndex before);
    void renew_rows();
    void park_rows();

    Lists& lists_;
    Tree& tree_;
    NodeIndex node_ = no_node;
    Node handle_;
    std::optional<Rows> source_;
    String key_text_;
    std::optional<Path> key_;

    /// How many items there were when last heard.
    std::size_t count_ = 0;
    Extents extents_;
    LaneMaker lane_maker_;
    Lanes lanes_;
    /// The largest size across that a row has of its own accord; it is kept only once layout has asked.
    float cell_ = 0;
    bool wants_cell_ = false;
    /// What the list measures.
    Vec2 natural_;

    /// In the order of their items, as they are in the tree.
    std::vector<Row> rows_;
    /// Rows to recycle, the last first. None is left after a run.
    std::vector<Row> spare_;
    std::vector<Row> next_rows_;
    /// While the list is not displayed: the rows that it had, without nodes, whose keys tell where it was.
    std::vector<Row> parked_;
    std::vector<Bequest> bequests_;
    /// The lines that have rows for focus to move to.
    Span ahead_;
    /// The items that are to have rows, in order.
    std::vector<std::size_t> wanted_;
    Span lines_;
    std::optional<Anchor> anchor_;

    bool selects_ = false;
    /// As the property last read, and as edits have moved it since.
    float selected_setting_ = -1;
    std::optional<std::size_t> selected_;
    std::optional<KeyHash> selected_key_;
    /// Whether the selected item has yet to be scrolled into sight.
    bool reveals_selected_ = false;

    /// The strongest edit that the rows have yet to follow.
    enum class News : std::uint8_t { none, inside, shifted, replaced } news_ = News::none;
    /// Whether items have come, gone or moved since the last run.
    bool items_moved_ = false;
    /// Whether a run has more to do than follow the scroll.
    bool is_unsettled_ = true;
    /// Whether it has had all its rows since it appeared. From then on, `autofocus` in a new row takes no focus.
    bool is_filled_ = false;
    bool is_queued_ = false;
    bool has_inner_lists_ = false;
};

} // namespace stage
