#include "yut-tips.h"

#include <glib/gi18n.h>

#include "yut-settings.h"

#define KEY "seen-tips"

/* In throws and moves by a person. */
#define LIFETIME 4

typedef struct
{
  /* Stored in the settings; NULL for a remark that only a lesson makes. */
  const char *id;
  gboolean (*happens) (const YutEvent *event, const YutRules *rules);
  /* Whether what it says of @event is still true after @latest. */
  gboolean (*holds) (const YutEvent *event, const YutEvent *latest);
  const char *text;
} Tip;

struct _YutTips
{
  GObject parent_instance;

  GSettings *settings;
  /* One bit for each tip. */
  guint seen;
  const Tip *shown;
  /* What it is about, and what it will be when the game settles. */
  YutEvent event;
  const Tip *due;
  guint age;
};

G_DEFINE_FINAL_TYPE (YutTips, yut_tips, G_TYPE_OBJECT)

enum
{
  PROP_TEXT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
captures (const YutEvent *event, const YutRules *rules)
{
  return yut_event_count_captured (event, NULL) > 0;
}

static gboolean
stacks (const YutEvent *event, const YutRules *rules)
{
  return yut_event_count_stacked (event) > 0;
}

static gboolean
takes_a_place (const YutEvent *event, const YutRules *rules)
{
  return event->outcome.place > 0 && !event->outcome.won;
}

static gboolean
falls_in (const YutEvent *event, const YutRules *rules)
{
  return event->outcome.trapped > 0;
}

static gboolean
gets_twin (const YutEvent *event, const YutRules *rules)
{
  return event->outcome.twinned;
}

static gboolean
loses_turn (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_THROW && event->result == YUT_THROW_NAK && rules->nak_loses_turn;
}

static gboolean
throws_empty_back (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_THROW && event->result == YUT_THROW_BACKDO
         && rules->empty_back != YUT_EMPTY_BACK_LOST
         && event->before.sides[yut_position_side (&event->before)].n_groups == 0;
}

static gboolean
throws_backdo (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_THROW && event->result == YUT_THROW_BACKDO
         && !throws_empty_back (event, rules);
}

static gboolean
waits_at_shortcut (const YutEvent *event, const YutRules *rules)
{
  return yut_event_reaches_shortcut (event, rules) && !falls_in (event, rules);
}

static gboolean
throws_again (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_THROW && yut_throw_earns_another (event->result);
}

static gboolean
brings_on (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_MOVE && event->move.group.place.point == YUT_YARD
         && !event->outcome.got_home && !falls_in (event, rules);
}

static gboolean
stops_short_of_home (const YutEvent *event, const YutRules *rules)
{
  return event->kind == YUT_EVENT_MOVE && event->move.to.point == YUT_START_CORNER;
}

static gboolean
gets_home (const YutEvent *event, const YutRules *rules)
{
  return yut_event_gets_home (event) && !yut_event_wins (event);
}

static gboolean
stands (const YutEvent *event, const YutEvent *latest)
{
  guint side = yut_position_side (&event->before);
  YutPoint point = event->move.to.point;

  return yut_side_count_at (&latest->after.sides[side], point)
         == yut_side_count_at (&event->after.sides[side], point);
}

static gboolean
victims_wait (const YutEvent *event, const YutEvent *latest)
{
  guint victim = event->outcome.victim;

  return latest->after.sides[victim].yard >= event->after.sides[victim].yard;
}

static gboolean
is_last_throw (const YutEvent *event, const YutEvent *latest)
{
  return yut_position_equal (&event->before, &latest->before) && latest->kind == event->kind
         && latest->result == event->result;
}

static gboolean
is_last_home (const YutEvent *event, const YutEvent *latest)
{
  return latest->kind != YUT_EVENT_MOVE || yut_event_gets_home (latest);
}

static gboolean
always (const YutEvent *event, const YutEvent *latest)
{
  return TRUE;
}

static const Tip tips[] = {
  { "places", takes_a_place, always,
    N_ ("A side that has finished sits out, and the others play on for the next place.") },
  { "trap", falls_in, always,
    N_ ("Stop on a trap, and you start all over again. Jumping over it is safe.") },
  { "twin", gets_twin, stands,
    N_ ("Stop on the twin space, and a waiting piece joins you there.") },
  { "nakloses", loses_turn, always,
    N_ ("In this game a Nak loses your whole turn, with any throws you had left.") },
  { "emptyback", throws_empty_back, is_last_throw,
    N_ ("With nothing on the board, Back-do moves a waiting piece in this game.") },
  { "capture", captures, victims_wait,
    N_ ("That’s a capture! Land on someone else’s piece, and it starts all over again.") },
  { "backdo", throws_backdo, is_last_throw,
    N_ ("That’s Back-do. Only the marked stick is flat, so a piece goes one step back.") },
  { "stack", stacks, stands,
    N_ ("That’s a stack. Those pieces now move together, and get captured together.") },
  { "shortcut", waits_at_shortcut, stands,
    N_ ("That piece stopped exactly where a shortcut begins.") },
  { NULL, throws_again, is_last_throw, N_ ("Yut and Mo earn another throw.") },
  { NULL, stops_short_of_home, stands,
    N_ ("That piece is on Start, and needs one more step to get home.") },
  { NULL, gets_home, is_last_home, N_ ("That piece is home, and nothing can send it back.") },
  { NULL, brings_on, stands, N_ ("The race is on! A piece close behind another can capture it.") },
};

static void
show_due (YutTips *self)
{
  if (self->shown == self->due)
    return;

  self->shown = self->due;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}

/* A tip that came and went within the computer's turn may have been missed, and can come again. */
static void
count_as_seen (YutTips *self)
{
  if (self->shown == NULL)
    return;

  self->seen |= 1U << (self->shown - tips);
  if (self->settings != NULL)
    yut_settings_add_word (self->settings, KEY, self->shown->id);
}

static void
played_cb (YutTips *self, const YutEvent *event, YutGame *game)
{
  const YutSetup *setup = yut_game_get_setup (game);

  if (setup->kinds[event->player] == YUT_PLAYER_PERSON)
    {
      count_as_seen (self);
      self->age++;
    }
  if (self->due != NULL
      && (self->age >= LIFETIME || yut_event_wins (event)
          || !self->due->holds (&self->event, event)))
    self->due = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (tips); i++)
    if (!(self->seen & (1U << i)) && tips[i].happens (event, &setup->rules))
      {
        self->due = &tips[i];
        self->event = *event;
        self->age = 0;
        break;
      }
}

static void
jumped_cb (YutTips *self)
{
  self->due = NULL;
}

static void
yut_tips_finalize (GObject *object)
{
  YutTips *self = YUT_TIPS (object);

  g_clear_object (&self->settings);

  G_OBJECT_CLASS (yut_tips_parent_class)->finalize (object);
}

static void
yut_tips_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXT)
    g_value_set_string (value, yut_tips_get_text (YUT_TIPS (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
yut_tips_class_init (YutTipsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_tips_finalize;
  object_class->get_property = yut_tips_get_property;

  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_tips_init (YutTips *self)
{
}

YutTips *
yut_tips_new (YutGame *game, GSettings *settings)
{
  YutTips *self = g_object_new (YUT_TYPE_TIPS, NULL);

  if (settings != NULL)
    yut_tips_set_progress (self, settings);
  g_signal_connect_object (game, "played", G_CALLBACK (played_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (jumped_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "settled", G_CALLBACK (show_due), self, G_CONNECT_SWAPPED);

  return self;
}

void
yut_tips_set_progress (YutTips *self, GSettings *progress)
{
  g_auto (GStrv) seen = g_settings_get_strv (progress, KEY);

  g_set_object (&self->settings, progress);
  self->seen = 0;
  for (guint i = 0; i < G_N_ELEMENTS (tips); i++)
    if (tips[i].id == NULL || g_strv_contains ((const char *const *) seen, tips[i].id))
      self->seen |= 1U << i;
}

const char *
yut_tips_get_text (YutTips *self)
{
  return self->shown != NULL ? _ (self->shown->text) : NULL;
}

void
yut_tips_dismiss (YutTips *self)
{
  count_as_seen (self);
  self->due = NULL;
  show_due (self);
}
