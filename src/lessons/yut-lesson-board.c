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
    .text = N_ ("The circles are called points. Every lap begins and ends at the start corner."),
    .task = N_ ("Press the start corner."),
    .hint = N_ ("It is at the bottom right."),
    .success = N_ ("The arrow shows the way."),
    .position = "y,y,y,y/y,y,y,y 1 - 1",
    .point = YUT_START_CORNER,
  },
  {
    .id = "bring-on",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Bringing on a piece"),
    .text = N_ ("Pieces wait in the yard, on the left of your card. To move one, drag it to its mark on the board, or press the mark or its label."),
    .task = N_ ("You are Red, and threw Geol. Bring on a piece."),
    .success = N_ ("The start corner itself is not counted."),
    .position = "y,y,y,y/y,y,y,y 1 geol 0",
    .goals = { "y,y,y,3/y,y,y,y 2 - 1" },
  },
  {
    .id = "direction",
    .kind = YUT_STEP_POINTS,
    .title = N_ ("One way round"),
    .text = N_ ("Pieces travel anticlockwise, one point a step."),
    .task = N_ ("You threw Gae. Press where the piece will stop."),
    .hint = N_ ("Gae is two steps, and along the top they go to the left."),
    .success = N_ ("Two steps on."),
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
    .text = N_ ("Each throw moves one piece of your choice. Point at a piece, or tap it, to see its mark."),
    .task = N_ ("You threw Gae. Move the leading piece."),
    .hint = N_ ("The piece on the top edge has come farthest."),
    .success = N_ ("Choosing well is the game’s skill."),
    .position = "y,y,1,7/y,y,y,y 1 gae 0",
    .goals = { "y,y,1,9/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,1,2,7/y,y,y,y 2 - 1", .explanation = N_ ("That brought on a new piece. It is allowed, but the leader has not moved.") },
      { .position = "y,y,3,7/y,y,y,y 2 - 1", .explanation = N_ ("That piece has only just started. The other one is farther along.") },
    },
  },
};

const YutLessonInfo yut_lesson_board = {
  .id = "board",
  .title = N_ ("The Board"),
  .summary = N_ ("Where pieces start, and which way they go"),
  .recap = N_ ("Each throw moves one piece, anticlockwise."),
  .picture = &entry,
  .part = YUT_PART_BASICS,
  YUT_STEPS (steps),
};
