#pragma once

// Every built-in property, once. The typed keys, the resolved style, the loader, the writer, the schema, the reference
// and the inspector are all made from these rows: (name, C++ type, default, values it takes, help).
// The list that a row is in says what a change to it dirties. The fourth column is read in property_table.cpp.

// clang-format off

/// Changing one of these lays the node out again.
#define STAGE_LAYOUT_PROPERTIES(ROW) \
    ROW(width,           Length,        automatic,            size,            "Width of the border box.") \
    ROW(height,          Length,        automatic,            size,            "Height of the border box.") \
    ROW(min_width,       Length,        automatic,            size,            "Least width; auto is a flex item's content.") \
    ROW(min_height,      Length,        automatic,            size,            "Least height; auto is a flex item's content.") \
    ROW(max_width,       Length,        automatic,            size,            "Greatest width; auto is no limit.") \
    ROW(max_height,      Length,        automatic,            size,            "Greatest height; auto is no limit.") \
    ROW(aspect_ratio,    float,         0,                    positive,        "Width over height; 0 is none.") \
    ROW(margin,          Edges,         0,                    offset,          "Room outside the border.") \
    ROW(padding,         Edges,         0,                    spacing,         "Room between the border and the content.") \
    ROW(border_width,    Edges,         0,                    positive,        "Thickness of the border.") \
    ROW(gap,             Gap,           0,                    spacing,         "Room between children.") \
    ROW(left,            Length,        automatic,            offset,          "Offset of the left edge.") \
    ROW(top,             Length,        automatic,            offset,          "Offset of the top edge.") \
    ROW(right,           Length,        automatic,            offset,          "Offset of the right edge.") \
    ROW(bottom,          Length,        automatic,            offset,          "Offset of the bottom edge.") \
    ROW(flex_basis,      Length,        automatic,            size,            "Size along the parent's main axis before flexing.") \
    ROW(flex_grow,       float,         0,                    positive,        "Share of the parent's spare room.") \
    ROW(flex_shrink,     float,         1,                    positive,        "Share of the parent's missing room.") \
    ROW(display,         Display,       Display::flex,        displays,        "How children are placed; none removes the node.") \
    ROW(position,        Position,      Position::relative,   positions,       "In the parent's flow, or over it.") \
    ROW(flex_direction,  FlexDirection, FlexDirection::row,   flex_directions, "The main axis.") \
    ROW(flex_wrap,       FlexWrap,      FlexWrap::nowrap,     flex_wraps,      "Whether children wrap onto more lines.") \
    ROW(justify_content, Align,         Align::normal,        content_justify, "Placement of children along the main axis.") \
    ROW(align_items,     Align,         Align::normal,        items_align,     "Placement of children across the main axis.") \
    ROW(align_self,      Align,         Align::automatic,     self_align,      "Overrides the parent's align_items.") \
    ROW(align_content,   Align,         Align::normal,        content_align,   "Placement of wrapped lines.") \
    ROW(justify_items,   Align,         Align::normal,        items_justify,   "Placement of a grid's children along its rows.") \
    ROW(justify_self,    Align,         Align::automatic,     self_justify,    "Overrides the parent's justify_items.") \
    ROW(grid_auto_flow,  GridFlow,      GridFlow::row,        grid_flows,      "Whether a grid fills row by row or column by column.") \
    ROW(safe_area,       bool,          false,                any,             "Adds the screen's safe-area insets to the padding.") \
    ROW(overflow,        Overflow,      Overflow::visible,    overflows,       "hidden clips content to the padding box; scroll also lets the player scroll it.")

/// These move or fade the node after layout and never cause it.
#define STAGE_TRANSFORM_PROPERTIES(ROW) \
    ROW(x,        float,  0,         any,    "Offset to the right; in a free parent, where the origin lands.") \
    ROW(y,        float,  0,         any,    "Offset downwards; in a free parent, where the origin lands.") \
    ROW(rotation, float,  0,         any,    "Degrees clockwise about the origin.") \
    ROW(scale_x,  float,  1,         any,    "Horizontal scale about the origin.") \
    ROW(scale_y,  float,  1,         any,    "Vertical scale about the origin.") \
    ROW(opacity,  float,  1,         share,  "Fades the node and all inside it as one picture.") \
    ROW(depth,    float,  0,         any,    "How much farther it is than its parent, for a layer's sort and depth cue.") \
    ROW(origin_x, Length, automatic, offset, "The pivot; auto is the centre, or the left in a free parent.") \
    ROW(origin_y, Length, automatic, offset, "The pivot; auto is the centre, or the top in a free parent.")

/// These repaint the node.
#define STAGE_PAINT_PROPERTIES(ROW) \
    ROW(background,     Fill,    Color{},       any,      "A colour or a gradient behind the content.") \
    ROW(border_color,   Color,   rgb(0x8a93a6), any,      "Colour of the border.") \
    ROW(radius,         Corners, 0,             spacing,  "Rounds the box, its image, its clip and where it takes the pointer.") \
    ROW(shadow,         Shadow,  Shadow{},      any,      "A soft shadow or glow outside the box.") \
    ROW(outline_color,  Color,   Color{},       any,      "A line around the border that takes no room.") \
    ROW(outline_width,  float,   2,             positive, "Thickness of the outline.") \
    ROW(outline_offset, float,   0,             any,      "Room between the border and the outline; negative is inside.") \
    ROW(focus_ring,     Color,   rgb(0xffffff), any,      "The ring shown while the node has focus, unless a pointer gave it.") \
    ROW(tint,           Color,   rgb(0xffffff), any,      "Multiplies the colours of the node and all inside it.") \
    ROW(scrollbar_color, Color,  rgba(0xffffff66), any,   "Colour of the scrollbars, which lie over the content.") \
    ROW(visible,        bool,    true,          any,      "False hides the node and all inside it, and keeps its room.")

/// A node that does not set one of these has its parent's value. These repaint text.
#define STAGE_INK_PROPERTIES(ROW) \
    ROW(color,              Color,  rgb(0xeef1f7), any,         "Colour of text.") \
    ROW(text_outline_color, Color,  rgb(0x000000), any,         "Colour of the line around each letter.") \
    ROW(text_outline_width, float,  0,             text_widths, "Thickness of that line, all of it outside the letter.") \
    ROW(text_shadow,        Shadow, Shadow{},      any,         "A shadow or glow under the letters.")

/// These are inherited too, and lay text out again.
#define STAGE_FONT_PROPERTIES(ROW) \
    ROW(font,           String,    "",                font_name,    "A name in the scene's fonts; empty is the default font.") \
    ROW(font_size,      float,     16,                font_sizes,   "Size of the em square.") \
    ROW(font_weight,    float,     400,               weights,      "400 is regular and 700 bold; the font's nearest face is used.") \
    ROW(font_style,     FontStyle, FontStyle::normal, font_styles,  "A font with no italic face is slanted.") \
    ROW(line_height,    float,     0,                 line_heights, "Distance between lines, times font_size; 0 is the font's own.") \
    ROW(letter_spacing, float,     0,                 text_offsets, "Extra room after each letter; joined scripts ignore it.") \
    ROW(text_align,     TextAlign, TextAlign::start,  text_aligns,  "Where lines sit in the box.") \
    ROW(text_wrap,      TextWrap,  TextWrap::wrap,    text_wraps,   "Whether lines break to fit; anywhere also breaks a word that is too long.") \
    ROW(direction,      Direction, Direction::ltr,    directions,   "Which way rows and text run; a right-to-left locale makes it rtl.") \
    ROW(mirror,         bool,      false,             any,          "Swaps left and right in margins, padding, borders, offsets and corners; a right-to-left locale turns it on.")

#define STAGE_INHERITED_PROPERTIES(ROW) STAGE_INK_PROPERTIES(ROW) STAGE_FONT_PROPERTIES(ROW)

/// What a node that shows text has.
#define STAGE_TEXT_PROPERTIES(ROW) \
    ROW(text,          String,       "",                 any_text,       "The text shown.") \
    ROW(rich,          bool,         false,              any,            "Reads markup such as [b] in the text.") \
    ROW(max_lines,     float,        0,                  positive,       "The most lines shown; 0 is no limit.") \
    ROW(text_overflow, TextOverflow, TextOverflow::clip, text_overflows, "ellipsis ends text that does not fit with one.") \
    ROW(min_font_size, float,        0,                  font_sizes,     "Text that does not fit its box shrinks as far as this; 0 never shrinks.") \
    ROW(reveal,        float,        1,                  share,          "The share of the letters shown, each where it finally stands.")

/// An `image` node takes its size from its picture; in any other node the picture is a skin behind the content.
#define STAGE_IMAGE_PROPERTIES(ROW) \
    ROW(image,  String, "",             image_path, "A PNG or JPEG file, sheet#frame, or the name of an image that the game added.") \
    ROW(fit,    Fit,    Fit::fill,      fits,       "How the image meets a box of another shape.") \
    ROW(slice,  Edges,  0,              positive,   "Nine-slice: the image's edges, in its pixels, which are not stretched.") \
    ROW(filter, Filter, Filter::linear, filters,    "nearest keeps pixel art sharp.")

/// These change how the node takes input.
#define STAGE_INPUT_PROPERTIES(ROW) \
    ROW(pointer,   Pointer, Pointer::automatic, pointers,  "auto takes the pointer if the node reacts or paints; none lets it through the node and the scenery inside it.") \
    ROW(disabled,  bool,    false,              stateless, "The node and all inside it ignore input.") \
    ROW(checked,   bool,    false,              stateless, "Turns on the checked state.") \
    ROW(focusable, bool,    false,              any,       "Whether the node is in the tab order.") \
    ROW(autofocus, bool,    false,              any,       "Takes focus when it appears.") \
    ROW(modal,     bool,    false,              any,       "While it is shown, focus and the pointer stay inside it; then focus goes back.") \
    ROW(focus_scope, FocusScope, FocusScope::none, focus_scopes, "remember returns focus to where it last was inside; trap also keeps it in.") \
    ROW(on_click,  String,  "",                 any_name,  "The action that a click sends to the game.") \
    ROW(on_change, String,  "",                 any_name,  "The action sent when the player changes a control's value.") \
    ROW(on_submit, String,  "",                 any_name,  "The action that Enter in a field sends.") \
    ROW(on_link,   String,  "",                 any_name,  "The action that a click on a link in rich text sends.") \
    ROW(on_back,   String,  "",                 any_name,  "The action that Escape or a gamepad's back button sends while focus is in this node.")

/// How changes to the others are shown.
#define STAGE_MOTION_PROPERTIES(ROW) \
    ROW(transition,        float,  0,            positive, "Seconds that a number, length or colour takes to reach a new value.") \
    ROW(transition_easing, Easing, Easing::ease, easings,  "The curve that it follows.")

// Few nodes have any of the rest, so they take room only in the styles that set them.

#define STAGE_GRID_PROPERTIES(ROW) \
    ROW(grid_template_columns, String, "", track_list,  "The columns, as CSS: 100px 1fr repeat(auto-fill, minmax(48px, 1fr)).") \
    ROW(grid_template_rows,    String, "", track_list,  "The rows, as CSS.") \
    ROW(grid_auto_columns,     String, "", auto_tracks, "The size of columns beyond those.") \
    ROW(grid_auto_rows,        String, "", auto_tracks, "The size of rows beyond those.") \
    ROW(grid_column,           String, "", grid_lines,  "Its place in the parent's grid, as CSS: 2 / span 3.") \
    ROW(grid_row,              String, "", grid_lines,  "Its rows in the parent's grid.")

#define STAGE_NAVIGATION_PROPERTIES(ROW) \
    ROW(nav_up,    String, "", any_name, "The id of the node that focus goes to, in place of the nearest.") \
    ROW(nav_down,  String, "", any_name, "The same downwards.") \
    ROW(nav_left,  String, "", any_name, "The same to the left.") \
    ROW(nav_right, String, "", any_name, "The same to the right.") \
    ROW(player,    float,  -1, players,  "Keeps that player's focus inside the node, and the other players' out; -1 is no one's.") \
    ROW(spoken,    String, "", any_text, "The name to narrate, in place of the text in the node.")

/// What a node that takes its size from its picture has.
#define STAGE_SEQUENCE_PROPERTIES(ROW) \
    ROW(sequence,       String,     "",                  sequence_name, "The sequence to play, or sheet#tag; also the key of key_action_facing.") \
    ROW(frame,          float,      0,                   frame_indices, "The index in its sheet of the frame shown; a sequence goes on from there.") \
    ROW(playing,        bool,       true,                any,           "False holds the sequence where it is.") \
    ROW(sequence_speed, float,      1,                   speeds,        "How fast the sequence plays.") \
    ROW(action,         String,     "",                  any_name,      "What it is doing, such as walk, which chooses among the key's sequences.") \
    ROW(facing,         float,      0,                   any,           "Where it faces, in degrees clockwise from east.") \
    ROW(projection,     Projection, Projection::side_on, projections,   "For its facing, side-on chooses a sequence and mirrors it; top-down turns the node.") \
    ROW(on_end,         String,     "",                  any_name,      "The action sent when the sequence ends.")

/// Each applies to the node and all inside it.
#define STAGE_EFFECT_PROPERTIES(ROW) \
    ROW(mask,          String,   "",               mask_name,   "A mask, stretched over the box; the node is seen only through it.") \
    ROW(hit_mask,      String,   "",               mask_name,   "A mask, or image for the node's own alpha; the pointer goes through its holes.") \
    ROW(blend,         Blend,    Blend::normal,    blends,      "How its colours meet those behind it.") \
    ROW(backdrop_blur, float,    0,                blurs,       "Blurs what is behind the box, by this radius.") \
    ROW(shader,        String,   "",               shader_path, "A GLSL file, through which the node is drawn.") \
    ROW(shader_values, Edges,    0,                any,         "Four numbers for that shader.") \
    ROW(emission,      float,    0,                levels,      "Light of its own, added to what falls on it: 1 shows it whole in the dark, and more blooms.") \
    ROW(hdr,           Hdr,      Hdr::automatic,   hdr_choices, "Whether it gets exposure, bloom and tone mapping; auto is so in a world layer.") \
    ROW(sway,          float,    0,                any,         "How far it swings to each side.") \
    ROW(sway_speed,    float,    0.25F,            sway_speeds, "Swings there and back a second.") \
    ROW(sway_phase,    float,    0,                any,         "Degrees by which it is ahead in its swing.") \
    ROW(sway_from,     SwayFrom, SwayFrom::bottom, sway_edges,  "The edge that stays still; with none, all of it swings.") \
    ROW(layer,         String,   "",               any_name,    "The id of a layer to be drawn in, free of the clips and masks around it.")

/// These pin a node of a screen layer to the world, as a name plate is.
#define STAGE_FOLLOW_PROPERTIES(ROW) \
    ROW(follow,      String, "", any_name, "The id of a node in the world, or of a world layer; the origin goes where that one's is seen.") \
    ROW(follow_x,    float,  0,  any,      "Moves the point that is followed, in the world's units.") \
    ROW(follow_y,    float,  0,  any,      "The same downwards.") \
    ROW(follow_view, float,  0,  views,    "The index of the view that it is seen in; outside that, the node is not shown.")

/// Only a layer has these.
#define STAGE_LAYER_PROPERTIES(ROW) \
    ROW(space,       LayerSpace, LayerSpace::screen, spaces,   "screen fills the layout area; world is seen through each view, and lit.") \
    ROW(parallax,    float,      1,                  any,      "How much of the camera's movement it feels: less is farther.") \
    ROW(parallax_y,  Length,     automatic,          factor,   "The same up and down; auto is as parallax.") \
    ROW(fog_color,   Color,      rgb(0x808080),      any,      "The colour that it fades towards.") \
    ROW(fog_density, float,      0,                  share,    "How far it fades.") \
    ROW(blur,        float,      0,                  blurs,    "Softens this layer and all behind it, by this radius.") \
    ROW(time_scale,  float,      1,                  speeds,   "How fast time runs in it; 0 pauses it.") \
    ROW(sort,        Sort,       Sort::tree,         sorts,    "depth draws the farthest first; y also counts a child whose origin is higher up as farther.") \
    ROW(cue_near,    float,      0,                  any,      "The depth up to which the depth cue changes nothing.") \
    ROW(cue_far,     float,      100,                any,      "The depth at which it is at its strongest.") \
    ROW(cue_scale,   float,      1,                  cue_size, "The size of a node at that depth.") \
    ROW(cue_haze,    float,      0,                  share,    "How far a node at that depth fades towards cue_color.") \
    ROW(cue_color,   Color,      rgb(0x808080),      any,      "The colour of that haze.")

#define STAGE_NOTE_PROPERTIES(ROW) \
    ROW(note, String, "", any_note, "A comment.") \
    ROW(user, String, "", any_json, "Any JSON of the game's; in C++, its text.")

// clang-format on

/// GROUP(name, type of its struct, its rows)
#define STAGE_COMMON_GROUPS(GROUP)                                                                                     \
    GROUP(layout, LayoutStyle, STAGE_LAYOUT_PROPERTIES)                                                                \
    GROUP(transform, TransformStyle, STAGE_TRANSFORM_PROPERTIES)                                                       \
    GROUP(paint, PaintStyle, STAGE_PAINT_PROPERTIES)                                                                   \
    GROUP(inherited, InheritedStyle, STAGE_INHERITED_PROPERTIES)                                                       \
    GROUP(text, TextStyle, STAGE_TEXT_PROPERTIES)                                                                      \
    GROUP(image, ImageStyle, STAGE_IMAGE_PROPERTIES)                                                                   \
    GROUP(input, InputStyle, STAGE_INPUT_PROPERTIES)                                                                   \
    GROUP(motion, MotionStyle, STAGE_MOTION_PROPERTIES)

#define STAGE_PROPERTY_GROUPS(GROUP)                                                                                   \
    STAGE_COMMON_GROUPS(GROUP)                                                                                         \
    GROUP(grid, void, STAGE_GRID_PROPERTIES)                                                                           \
    GROUP(navigation, void, STAGE_NAVIGATION_PROPERTIES)                                                               \
    GROUP(sequences, void, STAGE_SEQUENCE_PROPERTIES)                                                                  \
    GROUP(effects, void, STAGE_EFFECT_PROPERTIES)                                                                      \
    GROUP(following, void, STAGE_FOLLOW_PROPERTIES)                                                                    \
    GROUP(layers, void, STAGE_LAYER_PROPERTIES)                                                                        \
    GROUP(notes, void, STAGE_NOTE_PROPERTIES)
