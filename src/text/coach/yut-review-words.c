#include "yut-review-words.h"

#include <glib/gi18n.h>

#include "yut-coach-words.h"
#include "yut-comparison-words.h"
#include "yut-networks.h"
#include "yut-race.h"
#include "yut-sentence.h"
#include "yut-words.h"

/* Of an even share of the chances: below this, a side is far behind. */
#define FAR_BEHIND 0.6
#define TELLING_SWING 0.05

static guint
count_turns (const YutRecord *record)
{
  guint length = yut_analysis_count_to_first_place (record);
  guint count = 0;

  for (guint i = 0; i < length; i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);

      count += event->kind != YUT_EVENT_OPENING
               && (event->before.seat != event->after.seat || i + 1 == length);
    }

  return count;
}

static char *
word_win (const YutRecord *record, const YutFinding *findings, guint winner)
{
  const YutSetup *setup = yut_record_get_setup (record);
  g_autofree char *name = yut_words_side (setup, winner);
  guint turns = count_turns (record);
  guint length = yut_analysis_count_to_first_place (record);
  float lowest = 1;

  for (guint place = 0; place <= length; place++)
    lowest = MIN (lowest, findings[place].chances.sides[winner]);

  if (lowest < FAR_BEHIND / setup->n_sides)
    return yut_sentence (_ ("%1$s came from far behind to win on turn %2$u."), name, turns);

  return yut_sentence (_ ("%1$s won on turn %2$u."), name, turns);
}

static char *
word_lead (const YutSetup *setup, const YutChances *chances)
{
  g_autofree char *name = NULL;
  guint leader = 0;

  for (guint side = 1; side < setup->n_sides; side++)
    if (chances->sides[side] > chances->sides[leader])
      leader = side;
  name = yut_words_side (setup, leader);

  return yut_sentence (
      _ ("The game isn’t over. %1$s is ahead, and their chance of winning is %2$.0f%%."), name,
      100 * chances->sides[leader]);
}

char *
yut_review_words_luckiest_throw (const YutRecord *record, const YutFinding *findings)
{
  const YutEvent *luckiest = NULL;
  g_autofree char *name = NULL;
  double luck = TELLING_SWING;
  double to = 0;
  guint length = yut_analysis_count_to_first_place (record);

  for (guint i = 0; i < length; i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      guint side = yut_position_side (&event->before);

      if (findings[i + 1].luck > luck)
        {
          luckiest = event;
          luck = findings[i + 1].luck;
          to = findings[i + 1].chances.sides[side];
        }
    }

  if (luckiest == NULL)
    return NULL;

  name = yut_words_player (yut_record_get_setup (record), luckiest->player);

  /* Translators: a player, a throw, and two chances of winning. */
  return yut_sentence (
      _ ("The luckiest throw was %1$s’s %2$s. It took their chance from %3$.0f%% to %4$.0f%%."),
      name, yut_words_throw (luckiest->result), 100 * MAX (to - luck, 0), 100 * to);
}

/* Unlike the record's winner, it is known while the others play on. */
static int
find_first_side (const YutRecord *record)
{
  for (guint side = 0; side < yut_record_get_setup (record)->n_sides; side++)
    if (yut_record_get_place (record, side) == 1)
      return (int) side;

  return YUT_NO_SIDE;
}

char *
yut_review_words_summary (const YutRecord *record, const YutFinding *findings)
{
  gboolean is_for_first = !yut_race_is_for_lesser_place (yut_record_get_position_at (record, 0));
  int winner = is_for_first ? find_first_side (record) : YUT_NO_SIDE;
  g_autofree char *result = NULL;
  GString *text;

  if (!is_for_first)
    result = g_strdup (_ (
        "First place was gone when this game began, so the chances are those of the next place."));
  else if (winner != YUT_NO_SIDE)
    result = word_win (record, findings, winner);
  else
    result = word_lead (yut_record_get_setup (record),
                        &findings[yut_record_get_length (record)].chances);

  text = g_string_new (result);
  if (is_for_first && yut_analysis_count_to_first_place (record) < yut_record_get_length (record))
    g_string_append_printf (text, " %s",
                            _ ("After that, the chart follows the race for the next place."));
  if (yut_networks_are_rough (yut_record_get_rules (record)))
    g_string_append_printf (text, " %s", yut_coach_words_rough ());

  return g_string_free (text, FALSE);
}

char *
yut_review_words_loss (const YutEvent *event, const YutFinding *finding, const YutSetup *setup)
{
  g_autofree char *name = yut_words_player (setup, event->player);

  /* Translators: a grade such as “Mistake”, a player, and two chances. */
  return yut_sentence (
      yut_race_is_for_lesser_place (&event->before)
          ? _ ("%1$s: %2$s’s chance of the next place fell from %3$.0f%% to %4$.0f%%.")
          : _ ("%1$s: %2$s’s chance of winning fell from %3$.0f%% to %4$.0f%%."),
      yut_coach_words_grade (finding->grade), name, 100 * finding->comparison.better.plan.chance,
      100 * finding->comparison.other.plan.chance);
}

char *
yut_review_words_advice (const YutComparison *comparison)
{
  g_autofree char *advice = yut_comparison_words (comparison);

  return g_strjoin (" ", _ ("Here’s what I’d do."), g_strdelimit (advice, "\n", ' '), NULL);
}

char *
yut_review_words_praise (const YutComparison *comparison)
{
  g_autofree char *reason = yut_comparison_words_reason (comparison);

  return g_strjoin (" ", _ ("Good choice!"), reason, NULL);
}
