#include "yut-guide.h"

#include <glib/gi18n.h>

#include "yut-coach-words.h"
#include "yut-comparison-words.h"
#include "yut-last-throw.h"
#include "yut-narration.h"
#include "yut-prompt-words.h"
#include "yut-tutor.h"

struct _YutGuide
{
  GObject parent_instance;

  YutGuideKind kind;
  YutGame *game;
  YutTips *tips;
  YutCoach *coach;
  YutTutor *tutor;
  YutComparison *verdict;
  GListStore *last_turns;
  YutFall fall;
  YutRefusal refusal;
  guint refused_point;
  gboolean names_points;
};

G_DEFINE_FINAL_TYPE (YutGuide, yut_guide, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
  PROP_TIPS,
  PROP_COACH,
  PROP_ADVICE,
  PROP_COMPARISON,
  PROP_HAS_THREAT,
  PROP_WARNS,
  PROP_PROMPT,
  PROP_INSTRUCTION,
  PROP_NOTES,
  PROP_FALL,
  PROP_STICKS_TEXT,
  PROP_LAST_TURNS,
  PROP_REFUSAL,
  PROP_REFUSED_POINT,
  PROP_NAMES_POINTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const char *
get_instruction (YutGuide *self)
{
  if (yut_game_is_showing (self->game))
    return "";

  switch (yut_game_get_awaits (self->game))
    {
    case YUT_AWAITS_THROW:
      return _ ("Press the mat or Space, or flick the sticks.");
    case YUT_AWAITS_MOVE:
      return _ ("Press a mark, or drag to it.");
    default:
      return "";
    }
}

static const char *
get_refusal (YutGuide *self)
{
  return yut_refusal_words (self->refusal, &yut_game_get_setup (self->game)->rules);
}

char *
yut_guide_dup_prompt (YutGuide *self)
{
  if (yut_game_is_showing (self->game))
    return yut_narrate_doing (yut_record_get_last_event (yut_game_get_record (self->game)),
                              yut_game_get_setup (self->game));

  return yut_narrate_prompt (yut_game_get_record (self->game),
                             yut_move_selection_has_variants (yut_game_get_selection (self->game)));
}

static char *
dup_notes (YutGuide *self)
{
  if (yut_record_has_turn_passed (yut_game_get_record (self->game))
      || yut_game_get_awaits (self->game) == YUT_AWAITS_NOTHING)
    return NULL;

  return yut_narrate_recent (yut_game_get_record (self->game), YUT_DETAIL_BRIEF);
}

char *
yut_guide_dup_advice (YutGuide *self)
{
  if (yut_guide_has_verdict (self))
    return yut_comparison_words (self->verdict);
  if (yut_guide_warns (self))
    return yut_comparison_words_warning (yut_tutor_get_warning (self->tutor));

  return self->coach != NULL ? yut_coach_dup_hint (self->coach) : NULL;
}

static gboolean
has_threat (YutGuide *self)
{
  const YutComparison *comparison = yut_guide_get_comparison (self);

  return comparison != NULL && yut_comparison_has_threat (comparison);
}

static void
refused_cb (YutGuide *self, YutRefusal refusal, guint point)
{
  yut_set_uint (self, properties[PROP_REFUSED_POINT], &self->refused_point, point);
  yut_set_uint (self, properties[PROP_REFUSAL], &self->refusal, refusal);
}

static void
forget_refusal (YutGuide *self)
{
  refused_cb (self, YUT_REFUSAL_NONE, YUT_NOWHERE);
}

static void
jumped_cb (YutGuide *self)
{
  g_list_store_remove_all (self->last_turns);
  if (self->verdict != NULL)
    yut_guide_set_verdict (self, NULL);
}

static void
showing_cb (YutGuide *self)
{
  if (yut_game_is_showing (self->game))
    yut_notify_range (self, properties, PROP_PROMPT, PROP_INSTRUCTION);
}

static void
settled_cb (YutGuide *self)
{
  forget_refusal (self);
  if (self->verdict != NULL)
    yut_notify_range (self, properties, PROP_ADVICE, PROP_WARNS);
  self->fall = yut_guide_find_fall (self);
  yut_notify_range (self, properties, PROP_PROMPT, PROP_STICKS_TEXT);
  if (self->kind != YUT_GUIDE_TASK)
    yut_turns_update_last (self->last_turns, yut_game_get_record (self->game));
}

static void
shown_cb (YutGuide *self, GParamSpec *pspec, YutMoveSelection *selection)
{
  if (yut_move_selection_get_shown (selection) == NULL)
    return;

  forget_refusal (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROMPT]);
}

static void
advice_cb (YutGuide *self)
{
  yut_notify_range (self, properties, PROP_ADVICE, PROP_WARNS);
}

static void
follow_settings (YutGuide *self, GSettings *settings)
{
  g_settings_bind (settings, "show-risk", self->coach, "follows-risks", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-win-chance", self->coach, "follows-chances",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "tutor", self->tutor, "enabled", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "play-only-move", self->game, "plays-only-move", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "point-names", self, "names-points", G_SETTINGS_BIND_GET);
}

static void
yut_guide_finalize (GObject *object)
{
  YutGuide *self = YUT_GUIDE (object);

  g_clear_object (&self->coach);
  g_free (self->verdict);
  g_clear_object (&self->tutor);
  g_clear_object (&self->tips);
  g_object_unref (self->game);
  g_object_unref (self->last_turns);

  G_OBJECT_CLASS (yut_guide_parent_class)->finalize (object);
}

static void
yut_guide_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutGuide *self = YUT_GUIDE (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_TIPS:
      g_value_set_object (value, self->tips);
      break;
    case PROP_COACH:
      g_value_set_object (value, self->coach);
      break;
    case PROP_ADVICE:
      g_value_take_string (value, yut_guide_dup_advice (self));
      break;
    case PROP_COMPARISON:
      g_value_set_boxed (value, yut_guide_get_comparison (self));
      break;
    case PROP_HAS_THREAT:
      g_value_set_boolean (value, has_threat (self));
      break;
    case PROP_WARNS:
      g_value_set_boolean (value, yut_guide_warns (self));
      break;
    case PROP_PROMPT:
      g_value_take_string (value,
                           self->kind != YUT_GUIDE_TASK ? yut_guide_dup_prompt (self) : NULL);
      break;
    case PROP_NOTES:
      g_value_take_string (value, dup_notes (self));
      break;
    case PROP_FALL:
      g_value_set_boxed (value, &self->fall);
      break;
    case PROP_STICKS_TEXT:
      g_value_set_string (value, yut_last_throw_describe (yut_game_get_record (self->game)));
      break;
    case PROP_INSTRUCTION:
      g_value_set_string (value, get_instruction (self));
      break;
    case PROP_LAST_TURNS:
      g_value_set_object (value, self->last_turns);
      break;
    case PROP_REFUSAL:
      g_value_set_string (value, get_refusal (self));
      break;
    case PROP_REFUSED_POINT:
      g_value_set_uint (value, self->refused_point);
      break;
    case PROP_NAMES_POINTS:
      g_value_set_boolean (value, self->names_points);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_guide_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutGuide *self = YUT_GUIDE (object);

  switch (id)
    {
    case PROP_NAMES_POINTS:
      yut_set_boolean (self, pspec, &self->names_points, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_guide_class_init (YutGuideClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_guide_finalize;
  object_class->get_property = yut_guide_get_property;
  object_class->set_property = yut_guide_set_property;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READ);
  properties[PROP_TIPS] = g_param_spec_object ("tips", NULL, NULL, YUT_TYPE_TIPS, YUT_PARAM_READ);
  properties[PROP_COACH] =
      g_param_spec_object ("coach", NULL, NULL, YUT_TYPE_COACH, YUT_PARAM_READ);
  properties[PROP_ADVICE] = g_param_spec_string ("advice", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_COMPARISON] =
      g_param_spec_boxed ("comparison", NULL, NULL, YUT_TYPE_COMPARISON, YUT_PARAM_READ);
  properties[PROP_HAS_THREAT] =
      g_param_spec_boolean ("has-threat", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_WARNS] = g_param_spec_boolean ("warns", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_NOTES] = g_param_spec_string ("notes", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FALL] = g_param_spec_boxed ("fall", NULL, NULL, YUT_TYPE_FALL, YUT_PARAM_READ);
  properties[PROP_STICKS_TEXT] =
      g_param_spec_string ("sticks-text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_INSTRUCTION] =
      g_param_spec_string ("instruction", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_LAST_TURNS] =
      g_param_spec_object ("last-turns", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_REFUSAL] = g_param_spec_string ("refusal", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_REFUSED_POINT] =
      g_param_spec_uint ("refused-point", NULL, NULL, 0, YUT_NOWHERE, YUT_NOWHERE, YUT_PARAM_READ);
  properties[PROP_NAMES_POINTS] =
      g_param_spec_boolean ("names-points", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_guide_init (YutGuide *self)
{
  self->last_turns = g_list_store_new (YUT_TYPE_TURN);
}

YutGuide *
yut_guide_new (YutGame *game, YutGuideKind kind, GSettings *settings)
{
  YutGuide *self = g_object_new (YUT_TYPE_GUIDE, NULL);

  self->kind = kind;
  self->game = g_object_ref (game);
  settled_cb (self);

  if (kind == YUT_GUIDE_TASK)
    yut_move_selection_set_reticent (yut_game_get_selection (game), TRUE);
  else
    self->tips = yut_tips_new (game, settings);

  if (kind == YUT_GUIDE_GAME)
    {
      self->coach = yut_coach_new (game);
      self->tutor = yut_tutor_new (game);
      follow_settings (self, settings);
      g_signal_connect_object (self->coach, "notify::hint", G_CALLBACK (advice_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->tutor, "notify::warning", G_CALLBACK (advice_cb), self,
                               G_CONNECT_SWAPPED);
    }

  g_signal_connect_object (game, "refused", G_CALLBACK (refused_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "played", G_CALLBACK (forget_refusal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::showing", G_CALLBACK (showing_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (jumped_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_game_get_selection (game), "notify::shown", G_CALLBACK (shown_cb),
                           self, G_CONNECT_SWAPPED);

  return self;
}

YutGuideKind
yut_guide_get_kind (YutGuide *self)
{
  return self->kind;
}

YutGame *
yut_guide_get_game (YutGuide *self)
{
  return self->game;
}

YutTips *
yut_guide_get_tips (YutGuide *self)
{
  return self->tips;
}

YutCoach *
yut_guide_get_coach (YutGuide *self)
{
  return self->coach;
}

const YutComparison *
yut_guide_get_comparison (YutGuide *self)
{
  if (yut_guide_has_verdict (self))
    return self->verdict;
  if (yut_guide_warns (self))
    return yut_tutor_get_warning (self->tutor);

  return self->coach != NULL ? yut_coach_get_hint (self->coach) : NULL;
}

void
yut_guide_set_verdict (YutGuide *self, const YutComparison *verdict)
{
  g_free (self->verdict);
  self->verdict = g_memdup2 (verdict, sizeof *verdict);
  yut_notify_range (self, properties, PROP_ADVICE, PROP_WARNS);
}

gboolean
yut_guide_has_verdict (YutGuide *self)
{
  return self->verdict != NULL && !yut_game_is_showing (self->game);
}

gboolean
yut_guide_warns (YutGuide *self)
{
  return self->tutor != NULL && yut_tutor_get_warning (self->tutor) != NULL;
}

GListModel *
yut_guide_get_last_turns (YutGuide *self)
{
  return G_LIST_MODEL (self->last_turns);
}

YutFall
yut_guide_find_fall (YutGuide *self)
{
  return yut_last_throw_find_fall (yut_game_get_record (self->game));
}
