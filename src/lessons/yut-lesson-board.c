#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram entry = {
  .description = N_ ("A new piece comes on and goes three steps up the right edge."),
  .position = "y,y,y,y/y,y,y,y 1 geol 0",
  .after = "y,y,y,3/y,y,y,y 2 - 1",
};

static const YutStep steps[] = {
  {
    .id = "start-corner",
    .kind = YUT_STEP_POINTS,
    .title = N_ ("29 points"),
    .text = N_ ("The 29 circles are called points. Every lap begins and ends at the dark one, the start corner."),
    .task = N_ ("Press the start corner."),
    .hint = N_ ("It is at the bottom right."),
    .success = N_ ("That is the start corner. The arrow beside it shows the way."),
    .position = "y,y,y,y/y,y,y,y 1 - 1",
    .point = YUT_START_CORNER,
  },
  {
    .id = "bring-on",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Bringing on a piece"),
    .text = N_ ("Pieces wait off the board, in their yard. A new piece takes its first step onto the point after the start corner."),
    .task = N_ ("You threw Geol. Press Red’s yard to bring on a piece."),
    .success = N_ ("One, two, three: the start corner itself is not counted."),
    .position = "y,y,y,y/y,y,y,y 1 geol 0",
    .goals = { "y,y,y,3/y,y,y,y 2 - 1" },
  },
  {
    .id = "direction",
    .kind = YUT_STEP_POINTS,
    .title = N_ ("One way round"),
    .text = N_ ("Pieces travel anticlockwise, as the arrows show. Each step is one point."),
    .task = N_ ("Red is to move with Gae. Press the point where the piece will stop."),
    .hint = N_ ("Gae is two steps, and along the top they go to the left."),
    .success = N_ ("Two steps on, anticlockwise."),
    .position = "y,y,y,7/y,y,y,y 1 gae 0",
    .mistakes = {
      { .point = 5, .explanation = N_ ("That is two steps the wrong way. Follow the arrows.") },
      { .point = 8, .explanation = N_ ("That is only one step. The point that the piece stands on is not counted.") },
      { .point = 10, .explanation = N_ ("That is three steps, and Gae is two.") },
    },
    .point = 9,
  },
  {
    .id = "choose",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Which piece?"),
    .text = N_ ("Each throw moves one piece, new or already on the board. Pieces that can move glow; point at one, or tap it once, to see where it would stop."),
    .task = N_ ("You threw Gae. Move the piece that is farthest ahead."),
    .hint = N_ ("The piece on the top edge has come farthest."),
    .success = N_ ("Choosing which piece to move is the whole skill of the game."),
    .position = "y,y,1,7/y,y,y,y 1 gae 0",
    .goals = { "y,y,1,9/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,1,2,7/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece. It is allowed, but the leader has not moved.") },
      { .position = "y,y,3,7/y,y,y,y 2 - 1", .explanation = N_ ("That piece has only just started. The other one is farther along.") },
    },
  },
  {
    .id = "names",
    .kind = YUT_STEP_POINTS,
    .title = N_ ("Every point has a name"),
    .text = N_ ("You do not need the names to play, and they vary by region. The first five are named after the throws that reach them."),
    .task = N_ ("Press any three points to see their names."),
    .success = N_ ("Press as many more as you like."),
    .position = "y,y,y,y/y,y,y,y 1 - 1",
  },
};

const YutLessonInfo yut_lesson_board = {
  .id = "board",
  .title = N_ ("The Board"),
  .summary = N_ ("Where pieces start, and which way they go"),
  .picture = &entry,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
