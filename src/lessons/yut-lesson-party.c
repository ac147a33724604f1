/* English teaches how the calls sound. Korean needs no such help, and teaches the game's words. */

#include <glib/gi18n.h>

#include "yut-lessons.h"

static const YutDiagram got_you = {
  .name = N_ ("Got You"),
  .description = N_ ("Red captures Blue: “jah-baht-tah!”"),
  .rules = "family",
  .position = "y,y,y,2/y,y,y,5 1 geol 0",
  .after = "y,y,y,5/y,y,y,y 1 - 1",
};

static const YutDiagram stack_up = {
  .name = N_ ("Let’s Stack"),
  .description = N_ ("Red makes a stack: “up-jah!”"),
  .rules = "family",
  .position = "y,y,6,8/y,y,y,y 1 gae 0",
  .after = "y,y,8+8/y,y,y,y 2 - 1",
};

static const YutDiagram got_home = {
  .name = N_ ("It’s Home"),
  .description = N_ ("A red piece gets home: “naht-tah!”"),
  .rules = "family",
  .position = "y,y,y,18/y,y,y,y 1 geol 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutDiagram beyond = {
  .name = N_ ("Beyond It"),
  .description = N_ ("With Geol the piece steps beyond the start corner, and is home."),
  .rules = "family",
  .position = "y,y,y,18/y,y,y,y 1 geol 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutDiagram reached = {
  .name = N_ ("On the Corner"),
  .description = N_ ("The piece lands exactly on the start corner, and is home."),
  .rules = "family,finish=reach",
  .position = "y,y,y,18/y,y,y,y 1 gae 0",
  .after = "y,y,y,h/y,y,y,y 2 - 1",
};

static const YutDiagram in_play = {
  .description = N_ ("A game in full swing, with pieces of both sides on the board."),
  .rules = "family",
  .position = "y,10+10,h/y,4,22,17 1 - 1",
};

static const YutChoice sounds[] = {
  { N_ ("“doh”"), N_ ("That is Do, with one flat side up.") },
  { N_ ("“geh”"), N_ ("That is Gae, with two flat sides up.") },
  { N_ ("“gull”"), NULL },
  { N_ ("“yoot”"), N_ ("That is Yut, with four flat sides up.") },
  { N_ ("“moh”"), N_ ("That is Mo, with no flat side up.") },
  { NULL, NULL },
};

static const YutChoice starters[] = {
  { N_ ("Red"), N_ ("Red’s Geol is three steps. With no flat side up, Blue threw five.") },
  { N_ ("Blue"), NULL },
  { N_ ("Both throw again"), N_ ("They do that only after the same throw.") },
  { NULL, NULL },
};

static const YutChoice movers[] = {
  { N_ ("Only the piece that you brought on"),
    N_ ("The pieces belong to the team, whoever brought them on.") },
  { N_ ("Only a new piece"), N_ ("A new piece is allowed, but so are those on the board.") },
  { N_ ("Any red piece"), NULL },
  { NULL, NULL },
};

static const YutChoice directions[] = {
  { N_ ("One step back"),
    N_ ("That is right where Back-do is played. These hosts ignore the mark.") },
  { N_ ("One step forwards"), NULL },
  { N_ ("Not at all"), N_ ("Every stick is on the mat, so the throw counts.") },
  { NULL, NULL },
};

static const YutStep steps[] = {
  {
    .id = "sounds",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("Say it out loud"),
    .text = N_ ("Yutnori sounds like “yoon-no-ree”, with its t turned into an n. Everyone calls each throw as it lands."),
    .task = N_ ("What do you call out?"),
    .hint = N_ ("Three flat sides are Geol."),
    .success = N_ ("“Gull!” These spellings are only close, so copy your hosts."),
    .sticks = 0x7,
    .choices = sounds,
    .answer = 2,
  },
  {
    .id = "cheers",
    .kind = YUT_STEP_THROW,
    .title = N_ ("Cheer a big throw"),
    .text = N_ ("Greet Mo with “moh-dah!” and Yut with “yoo-chee-dah!” The thrower then hears “hahn bun duh”: once more."),
    .task = N_ ("Throw until your turn ends, and shout as the sticks land."),
    .success = N_ ("Moh-dah! Yoo-chee-dah! And a plain “geh” to finish."),
    .rules = "family",
    .throws = "mo yut gae",
  },
  {
    .id = "shouts",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("Three more shouts"),
    .text = N_ ("Shout “jah-baht-tah” (got you) when you capture, and “naht-tah” (it’s home) when a piece finishes. To ask for a stack, call “up-jah” (let’s stack)."),
    .task = N_ ("Press each one, and say it in Korean."),
    .success = N_ ("Jah-baht-tah, up-jah, naht-tah. Nobody plays this game quietly."),
    .diagrams = { &got_you, &stack_up, &got_home },
  },
  {
    .id = "advice",
    .kind = YUT_STEP_PLAY,
    .title = N_ ("Listen to your team"),
    .text = N_ ("Everyone has advice for whoever moves the pieces."),
    .task = N_ ("You threw Gae, and your team shouts “up-jah!” Do as they say."),
    .hint = N_ ("They want a stack."),
    .success = N_ ("“Up-jah” means let’s stack."),
    .rules = "family",
    .position = "7,9,19,h/y,y,y,11 1 gae 0",
    .goals = { "9+9,19,h/y,y,y,11 2 - 1" },
    .mistakes = {
      { .position = "7,11,19,h/y,y,y,y 1 - 1", .explanation = N_ ("A fine move, but its shout is “jah-baht-tah”.") },
      { .position = "7,9,h,h/y,y,y,11 2 - 1", .explanation = N_ ("That piece is home, and the shout for that is “naht-tah”.") },
    },
  },
  {
    .id = "real-sticks",
    .kind = YUT_STEP_THROW,
    .title = N_ ("Throwing real sticks"),
    .text = N_ ("Hold all four in one hand, and toss them gently upwards so that they tumble onto the mat. Go by their shape, since real sticks may be one colour all over."),
    .task = N_ ("Throw, and count the flat sides."),
    .success = N_ ("To practise with your own sticks, turn on Real Sticks in New Game."),
    .rules = "family",
    .throws = "geol",
  },
  {
    .id = "who-starts",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("Who starts?"),
    .text = N_ ("Usually each side throws once, and the highest throw starts."),
    .task = N_ ("Red threw Geol, and Blue threw this. Who starts?"),
    .hint = N_ ("The highest throw is the one that moves farthest."),
    .success = N_ ("Mo beats Geol. These throws move no piece."),
    .choices = starters,
    .answer = 1,
  },
  {
    .id = "teams",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("Playing in a team"),
    .text = N_ ("A party usually splits into two teams, with four pieces each. Teammates take it in turn to throw, and talk over every move."),
    .task = N_ ("You throw for the red team. Which piece may use your throw?"),
    .hint = N_ ("Nobody has a piece of their own."),
    .success = N_ ("The team shares its pieces, and wins together."),
    .rules = "family,teams=yes",
    .position = "y,y,3,12/y,y,6,22 1 - 1",
    .choices = movers,
    .answer = 2,
  },
  {
    .id = "ask-sticks",
    .kind = YUT_STEP_QUIZ,
    .title = N_ ("Three things to ask"),
    .text = N_ ("Every house has its own rules, so ask before you start. Are throws saved up, is there Back-do (“beck-toh”), and does Nak (“nahk”) count?"),
    .task = N_ ("Your hosts play without Back-do. How does this throw move?"),
    .hint = N_ ("Without Back-do, the mark means nothing."),
    .success = N_ ("Without Back-do, it is a plain Do."),
    .rules = "family",
    .sticks = 1U << YUT_MARKED_STICK,
    .choices = directions,
    .answer = 1,
  },
  {
    .id = "ask-board",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("And two more"),
    .text = N_ ("Does a capture with Yut or Mo earn one throw or two? And is a piece home only beyond the start corner, or already on it?"),
    .task = N_ ("Press “On the Corner” to see the other way home."),
    .success = N_ ("In such a house, the way is one step shorter."),
    .diagrams = { &beyond, &reached },
  },
  {
    .id = "ready",
    .kind = YUT_STEP_DIAGRAMS,
    .title = N_ ("The hosts are always right"),
    .text = N_ ("Play whatever your hosts play; if they have traps or twins, the next lesson explains those. Set their answers under House Rules, on the Learn page, and then try “Are You Ready?”"),
    .diagrams = { &in_play },
  },
};

const YutLessonInfo yut_lesson_party = {
  .id = "party",
  .title = N_ ("At the Party"),
  .summary = N_ ("What to say, how to throw, and what to ask"),
  .recap = N_ (
      "Call out every throw. Ask about saved throws, Back-do, Nak, captures with Yut or Mo, and getting home."),
  .picture = &got_you,
  .part = YUT_PART_VARIANTS,
  .offer = "family",
  YUT_STEPS (steps),
};
