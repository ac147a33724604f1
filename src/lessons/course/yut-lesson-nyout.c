#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram square = {
  .name = N_ ("Classic"),
  .description = N_ ("On the square board, a piece goes round the outside."),
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN },
};

static const YutDiagram circle = {
  .name = N_ ("Nyout"),
  .description =
      N_ ("On the round board, a horse starts at the top and goes round the same spaces."),
  .rules = "nyout",
  .position = "y,y,y,y/y,y,y,y 1 - 1",
  .way = { .kind = YUT_ROUTE_PLAIN },
};

static const YutDiagram first_arm = {
  .name = N_ ("First Arm"),
  .description =
      N_ ("From the first corner, the arm leads to Start in 6 steps. The circle takes 15."),
  .rules = "nyout",
  .position = "y,y,y,5/y,y,y,y 1 - 1",
  .from = YUT_FIRST_CORNER,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_FIRST_CORNER) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram second_arm = {
  .name = N_ ("Second Arm"),
  .description = N_ ("From the second corner, the arm takes 6 steps. The circle takes 10."),
  .rules = "nyout",
  .position = "y,y,y,10/y,y,y,y 1 - 1",
  .from = YUT_SECOND_CORNER,
  .way = { .kind = YUT_ROUTE_SHORT, .turns = YUT_AT (YUT_SECOND_CORNER) },
  .beside = { .kind = YUT_ROUTE_LONG },
};

static const YutDiagram third_arm = {
  .name = N_ ("Third Arm"),
  .description = N_ ("From the third corner, the arm takes 6 steps. The circle would take only 5."),
  .rules = "nyout",
  .position = "y,y,y,15/y,y,y,y 1 - 1",
  .from = YUT_THIRD_CORNER,
  .way = { .kind = YUT_ROUTE_LONG, .turns = YUT_AT (YUT_THIRD_CORNER) },
  .beside = { .kind = YUT_ROUTE_PLAIN },
};

static const YutDiagram must_stack = {
  .name = N_ ("Classic"),
  .description = N_ ("The two pieces have to become a stack."),
  .position = "y,y,6,8/y,y,y,y 1 gae 0",
  .after = "y,y,8+8/y,y,y,y 2 - 1",
};

static const YutDiagram apart = {
  .name = N_ ("Nyout"),
  .description = N_ ("The two horses share the space, and here they stay apart."),
  .rules = "nyout",
  .position = "y,y,6,8/y,y,y,y 1 gae 0",
  .after = "y,y,8,8/y,y,y,y 2 - 1",
};

static const YutDiagram earns = {
  .name = N_ ("Classic"),
  .description = N_ ("Red captures, and throws again."),
  .position = "y,y,y,6/y,y,y,8 1 gae 0",
  .after = "y,y,y,8/y,y,y,y 1 - 1",
};

static const YutDiagram earns_nothing = {
  .name = N_ ("Nyout"),
  .description = N_ ("Red captures, and it is Blue’s turn."),
  .rules = "nyout",
  .position = "y,y,y,6/y,y,y,8 1 gae 0",
  .after = "y,y,y,8/y,y,y,y 2 - 1",
};

static const YutChoice teams_choices[] = {
  { .label = N_ ("Only your partner"),
    .explanation = N_ ("It doesn’t matter who brought a horse on.") },
  { .label = N_ ("You or your partner") },
  { .label = N_ ("Any of the four players"),
    .explanation = N_ ("The other team moves only its own horses.") },
  { .label = NULL },
};

static const YutStep steps[] = {
  {
    .id = "round-board",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("Nyout is played on a round board, with the same 29 spaces. Its pieces are called horses."),
    .task = N_ ("The board shows Classic. Press “Nyout” to see what changes."),
    .success = N_ ("The four large spaces on the circle are still called corners."),
    .diagrams = { &square, &circle },
  },
  {
    .id = "arms",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("A horse that stops on a corner must turn inwards, along an arm of the cross. At the centre it heads for home, even without stopping."),
    .task = N_ ("Press each arm, and find the one that is no shortcut."),
    .success = N_ ("The third corner is already close to home, so its arm is the long way."),
    .diagrams = { &first_arm, &second_arm, &third_arm },
  },
  {
    .id = "third-arm",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("It’s better to pass the third corner than to stop on it."),
    .task = N_ ("You threw Geol. Take a horse past the third corner."),
    .hint = N_ ("The horse just before the corner will run past it."),
    .success = N_ ("That horse stays on the circle, the short way home."),
    .rules = "nyout",
    .position = "y,y,12,14/y,y,y,y 1 geol 0",
    .goals = { "y,y,12,17/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,14,15@14/y,y,y,y 2 - 1", .explanation = N_ ("That horse stopped on the third corner, and now has to take the long way.") },
      { .position = "y,3,12,14/y,y,y,y 2 - 1", .explanation = N_ ("A new horse is nowhere near the third corner.") },
    },
  },
  {
    .id = "hitching",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("When two of your horses meet, you may hitch them into a stack or keep them apart. A capture takes both either way."),
    .task = N_ ("The board shows Classic. Press “Nyout” to see what changes."),
    .success = N_ ("Horses that stay apart stand side by side, and move one at a time."),
    .diagrams = { &must_stack, &apart },
  },
  {
    .id = "hitch",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Hitching and staying apart are two different moves."),
    .task = N_ ("You threw Gae. Hitch your two horses together."),
    .hint = N_ ("Look for the move that says “Hitch up”."),
    .success = N_ ("Once hitched, they stay together to the end."),
    .rules = "nyout",
    .position = "y,y,7,9/y,y,y,y 1 gae 0",
    .goals = { "y,y,9+9/y,y,y,y 2 - 1" },
    .mistakes = {
      { .position = "y,y,9,9/y,y,y,y 2 - 1", .explanation = N_ ("They share the space, but stayed apart: each still needs its own throws.") },
      { .position = "y,y,7,11/y,y,y,y 2 - 1", .explanation = N_ ("That moved the front horse away. The one behind has to catch up with it.") },
      { .position = "y,2,7,9/y,y,y,y 2 - 1", .explanation = N_ ("The new horse stopped on an empty space, so it is alone.") },
    },
  },
  {
    .id = "capture",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("In Nyout a captured horse still has to start again. But only Yut and Mo earn another throw."),
    .task = N_ ("The board shows Classic. Press “Nyout” to see what changes."),
    .success = N_ ("Captures no longer lead on to more captures."),
    .diagrams = { &earns, &earns_nothing },
  },
  {
    .id = "three",
    .kind = YUT_STEP_PLAY,
    .text = N_ ("Three players have three horses each. Everyone can capture everyone else."),
    .task = N_ ("You threw Gae. Capture a horse of the player who is winning."),
    .hint = N_ ("Look at who has the most horses home."),
    .success = N_ ("Green’s last horse has to start again."),
    .rules = "nyout",
    .position = "y,1,7/y,y,3/9,h,h 1 gae 0",
    .goals = { "y,1,9/y,y,3/y,h,h 2 - 1" },
    .mistakes = {
      { .position = "y,3,7/y,y,y/9,h,h 2 - 1", .explanation = N_ ("That captured Blue, who is last. Green needs only one more horse to win.") },
      { .position = "1,2,7/y,y,3/9,h,h 2 - 1", .explanation = N_ ("The new horse stopped on an empty space, and captured nothing.") },
    },
  },
  {
    .id = "teams",
    .kind = YUT_STEP_QUIZ,
    .text = N_ ("Four players form two teams, which take turns. Each player puts in two horses."),
    .task = N_ ("Your partner brought on the leading red horse. Who may move it?"),
    .hint = N_ ("The horses belong to the team."),
    .success = N_ ("Either partner moves any of the team’s horses, and they win together."),
    .rules = "nyout,teams=yes",
    .position = "y,y,2,12/y,y,4,8 3 - 1",
    .choices = teams_choices,
    .answer = 1,
  },
  {
    .id = "ready",
    .kind = YUT_STEP_DIAGRAMS,
    .text = N_ ("The first corner is the great prize on this board. Try a game by the Nyout rules."),
    .diagrams = { &first_arm },
  },
};

const YutLessonInfo yut_lesson_nyout = {
  .id = "nyout",
  .title = N_ ("Nyout Rules"),
  .summary = N_ ("Horses on a round board"),
  .recap = N_ (
      "Stopping on any corner turns a horse inwards. Hitching is a choice, and a capture earns no throw."),
  .part = YUT_PART_VARIANTS,
  .example = "nyout",
  YUT_STEPS (steps),
};
