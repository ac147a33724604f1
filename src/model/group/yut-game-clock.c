#include "yut-game-clock.h"

#include <glib/gi18n.h>

/* So a kill gives back this much at most. */
#define SECONDS_BETWEEN_SAVES 5
#define URGENT_SECONDS 60

struct _YutGameClock
{
  GObject parent_instance;

  YutClock now;
  YutGame *game;
  gboolean is_on_screen;
  /* In microseconds: the time played, as of @read_at. */
  gint64 played;
  gint64 read_at;
  /* Not 0 while it runs. */
  guint timer;
  guint told_round;
};

G_DEFINE_FINAL_TYPE (YutGameClock, yut_game_clock, G_TYPE_OBJECT)

enum
{
  PROP_ON_SCREEN = 1,
  PROP_TEXT,
  PROP_URGENT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  SAID,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const YutRecord *
get_record (const YutGameClock *self)
{
  return yut_game_get_record (self->game);
}

static gboolean
is_timed (const YutGameClock *self)
{
  return self->game != NULL && yut_game_get_setup (self->game)->minutes > 0
         && yut_game_get_awaits (self->game) != YUT_AWAITS_NOTHING;
}

static guint
count_seconds_left (const YutGameClock *self)
{
  gint64 limit = (gint64) yut_game_get_setup (self->game)->minutes * 60;

  return MAX (limit - self->played / G_USEC_PER_SEC, 0);
}

static char *
dup_text (const YutGameClock *self)
{
  guint last_round = is_timed (self) ? yut_record_get_notes (get_record (self))->last_round : 0;

  if (!is_timed (self))
    return NULL;
  if (last_round == 0 || self->told_round < last_round)
    return g_strdup_printf ("%u:%02u", count_seconds_left (self) / 60,
                            count_seconds_left (self) % 60);

  return g_strdup (self->told_round == last_round ? _ ("Last Round") : _ ("Extra Round"));
}

/* Unless it @stops, the record hears of the time only now and then. */
static void
note_time (YutGameClock *self, gboolean stops)
{
  YutNotes notes = *yut_record_get_notes (get_record (self));
  guint seconds = yut_game_get_setup (self->game)->minutes * 60 - count_seconds_left (self);
  gboolean runs_out =
      count_seconds_left (self) == 0 && yut_record_get_phase (get_record (self)) != YUT_PHASE_OVER;

  if (!runs_out && seconds < notes.seconds + (stops ? 1 : SECONDS_BETWEEN_SAVES))
    return;

  notes.seconds = seconds;
  if (runs_out)
    self->told_round = notes.last_round = yut_record_get_round (get_record (self));
  yut_game_set_notes (self->game, &notes);
  if (runs_out)
    g_signal_emit (self, signals[SAID], 0, _ ("Time’s up! This is the last round."));
}

static void
timer_cb (gpointer self)
{
  yut_game_clock_tick (self);
}

static void
update (YutGameClock *self, gboolean may_run)
{
  gint64 now = self->now ();

  may_run = may_run && self->is_on_screen && is_timed (self);
  if (self->timer != 0)
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      self->played += now - self->read_at;
      note_time (self, !may_run);
    }

  self->read_at = now;
  if (may_run && yut_record_get_notes (get_record (self))->last_round == 0)
    self->timer = g_timeout_add_once ((G_USEC_PER_SEC - self->played % G_USEC_PER_SEC) / 1000 + 1,
                                      timer_cb, self);
  YUT_NOTIFY_CHANGES (self, PROP_TEXT, PROP_URGENT);
}

static void
settled_cb (YutGameClock *self)
{
  guint last_round = yut_record_get_notes (get_record (self))->last_round;
  guint round = yut_record_get_round (get_record (self));

  if (is_timed (self) && last_round > 0 && round > MAX (last_round, self->told_round))
    g_signal_emit (self, signals[SAID], 0, _ ("It’s a tie, so there’s one more round."));
  self->told_round = round;
  yut_game_clock_tick (self);
}

static void
yut_game_clock_finalize (GObject *object)
{
  YutGameClock *self = YUT_GAME_CLOCK (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (yut_game_clock_parent_class)->finalize (object);
}

static void
yut_game_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutGameClock *self = YUT_GAME_CLOCK (object);

  switch (id)
    {
    case PROP_ON_SCREEN:
      g_value_set_boolean (value, self->is_on_screen);
      break;
    case PROP_TEXT:
      g_value_take_string (value, dup_text (self));
      break;
    case PROP_URGENT:
      g_value_set_boolean (value, is_timed (self) && count_seconds_left (self) <= URGENT_SECONDS);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_game_clock_class_init (YutGameClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_game_clock_finalize;
  object_class->get_property = yut_game_clock_get_property;

  properties[PROP_ON_SCREEN] =
      g_param_spec_boolean ("on-screen", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_URGENT] = g_param_spec_boolean ("urgent", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SAID] = g_signal_new ("said", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
yut_game_clock_init (YutGameClock *self)
{
}

YutGameClock *
yut_game_clock_new (YutClock now)
{
  YutGameClock *self = g_object_new (YUT_TYPE_GAME_CLOCK, NULL);

  self->now = now;
  return self;
}

void
yut_game_clock_set_game (YutGameClock *self, YutGame *game)
{
  update (self, FALSE);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  if (game != NULL)
    {
      self->played = (gint64) yut_record_get_notes (get_record (self))->seconds * G_USEC_PER_SEC;
      self->told_round = yut_record_get_round (get_record (self));
      g_signal_connect_object (game, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);
    }
  yut_game_clock_tick (self);
}

void
yut_game_clock_set_on_screen (YutGameClock *self, gboolean is_on_screen)
{
  if (yut_set_boolean (self, properties[PROP_ON_SCREEN], &self->is_on_screen, is_on_screen))
    yut_game_clock_tick (self);
}

void
yut_game_clock_tick (YutGameClock *self)
{
  update (self, TRUE);
}
