#include "yut-referee.h"

#include "yut-comparison-words.h"
#include "yut-ending-words.h"
#include "yut-last-throw.h"
#include "yut-prompt-words.h"
#include "yut-quips.h"
#include "yut-tutor.h"

struct _YutReferee
{
  GObject parent_instance;

  YutRefereeKind kind;
  YutGame *game;
  YutTips *tips;
  YutCoach *coach;
  YutTutor *tutor;
  YutHand *hand;
  YutComparison *correction;
  GListStore *last_turns;
  YutCast cast;
  /* The record as it was when the game last settled, so that no words give a throw away. */
  YutRecord *settled;
  YutWishes wishes;
  YutReaction reaction;
  YutFall fall;
  YutRefusal refusal;
  /* How many events there were at the last surprise and the last quip; 0 once they are over. */
  guint surprise_at;
  guint quip_at;
  gboolean shows_numbers;
  gboolean names_points;
  YutPoint target;
};

G_DEFINE_FINAL_TYPE (YutReferee, yut_referee, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
  PROP_TIPS,
  PROP_COACH,
  PROP_HAND,
  PROP_CAST,
  PROP_LAST_TURNS,
  PROP_PROMPT,
  PROP_NEXT,
  PROP_PLAYER,
  PROP_WISHES,
  PROP_REACTION,
  PROP_CHOOSING,
  PROP_FALL,
  PROP_STICKS_TEXT,
  PROP_NOTE,
  PROP_QUIP,
  PROP_QUIP_FACE,
  PROP_ADVICE,
  PROP_COMPARISON,
  PROP_HAS_THREAT,
  PROP_WARNS,
  PROP_HINTS,
  PROP_SHOWS_NUMBERS,
  PROP_NAMES_POINTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_next (YutReferee *self)
{
  const YutSetup *setup = yut_game_get_setup (self->game);
  guint next = yut_game_get_standings (self->game)->next_player;

  /* The next player's turn may never come, and the steps will decide. */
  if (yut_record_get_notes (yut_game_get_record (self->game))->last_round != 0)
    return self->settled != NULL ? yut_ending_words_steps (self->settled) : NULL;

  return next != YUT_NO_PLAYER && yut_setup_has_teams (setup) ? yut_narrate_next (setup, next)
                                                              : NULL;
}

static char *
dup_note (YutReferee *self)
{
  const YutRules *rules = yut_record_get_rules (self->settled);

  if (self->refusal != YUT_REFUSAL_NONE)
    return g_strdup (yut_refusal_words (self->refusal, rules));

  return self->surprise_at > 0
             ? yut_narrate_surprise (yut_record_get_event (self->settled, self->surprise_at - 1),
                                     yut_record_get_setup (self->settled))
             : NULL;
}

static const char *
find_quip (YutReferee *self, guint *player)
{
  g_autoptr (YutRecord) then = NULL;

  if (self->quip_at == 0)
    return NULL;

  then = yut_record_copy (self->settled);
  yut_record_truncate (then, self->quip_at);

  return yut_quip_find (then, player);
}

static YutFace
find_quip_face (YutReferee *self)
{
  guint player;

  return find_quip (self, &player) != NULL ? self->cast.faces[player] : YUT_FACE_RABBIT;
}

static gboolean
has_threat (YutReferee *self)
{
  const YutComparison *comparison = yut_referee_get_comparison (self);

  return comparison != NULL && yut_comparison_has_threat (comparison);
}

static gboolean
hints (YutReferee *self)
{
  return !yut_referee_warns (self) && self->coach != NULL
         && yut_coach_get_hint (self->coach) != NULL;
}

static void
advice_cb (YutReferee *self)
{
  if (yut_referee_get_comparison (self) == NULL)
    yut_set_boolean (self, properties[PROP_SHOWS_NUMBERS], &self->shows_numbers, FALSE);
  YUT_NOTIFY_CHANGES (self, PROP_WARNS, PROP_HINTS, PROP_COMPARISON, PROP_HAS_THREAT, PROP_ADVICE);
}

static void
refused_cb (YutReferee *self, YutRefusal refusal, guint point)
{
  self->refusal = refusal;
  YUT_NOTIFY_CHANGES (self, PROP_NOTE);
}

static void
forget_refusal (YutReferee *self)
{
  refused_cb (self, YUT_REFUSAL_NONE, YUT_NOWHERE);
}

/* The question of which move stays for as long as some cards are dimmed. */
static void
selection_changed_cb (YutReferee *self, YutMoveSelection *selection)
{
  YutMoveCard *card;

  for (guint i = 0; self->refusal == YUT_REFUSAL_SEVERAL
                    && (card = yut_move_selection_get_card (selection, i)) != NULL;
       i++)
    if (yut_move_card_is_dimmed (card))
      return;

  forget_refusal (self);
}

static void
played_cb (YutReferee *self, const YutEvent *event)
{
  if (yut_game_get_setup (self->game)->kinds[event->player] == YUT_PLAYER_PERSON)
    self->surprise_at = self->quip_at = 0;
  forget_refusal (self);
}

static void
jumped_cb (YutReferee *self)
{
  self->surprise_at = self->quip_at = 0;
  g_list_store_remove_all (self->last_turns);
  g_clear_pointer (&self->correction, g_free);
}

static void
notice_last_event (YutReferee *self, guint n_settled)
{
  guint length = yut_record_get_length (self->settled);
  g_autofree char *surprise = NULL;

  if (length != n_settled + 1 || yut_referee_is_scripted (self))
    return;

  surprise = yut_narrate_surprise (yut_record_get_last_event (self->settled),
                                   yut_record_get_setup (self->settled));
  if (surprise != NULL)
    self->surprise_at = length;
  if (yut_quip_find (self->settled, &(guint){ 0 }) != NULL)
    self->quip_at = length;
}

static void
noted_cb (YutReferee *self)
{
  if (!yut_game_is_showing (self->game))
    YUT_NOTIFY_CHANGES (self, PROP_NEXT);
}

static void
settled_cb (YutReferee *self)
{
  g_autoptr (YutRecord) before = self->settled;
  const YutRecord *record = self->settled = yut_record_copy (yut_game_get_record (self->game));

  if (before != NULL)
    notice_last_event (self, yut_record_get_length (before));
  self->fall = yut_referee_find_fall (self);
  self->reaction = yut_reaction_find (record);
  if (self->kind == YUT_REFEREE_TASK || yut_record_is_opening (record)
      || yut_record_is_out_of_time (record))
    self->wishes = (YutWishes){ 0 };
  else
    self->wishes =
        yut_wishes_find (yut_record_get_position (record), yut_record_get_rules (record));
  /* The opening race is watched before any throw has been taught. */
  if (self->kind == YUT_REFEREE_LESSON
      && yut_record_get_setup (record)->kinds[0] != YUT_PLAYER_PERSON)
    self->wishes.length = 0;
  /* An example is about one thing. */
  if (self->kind == YUT_REFEREE_EXAMPLE)
    self->wishes.length =
        self->wishes.length > 0 && self->wishes.wishes[0].kind != YUT_WISH_SHORTCUT;
  if (!yut_referee_is_scripted (self))
    yut_turns_update_last (self->last_turns, record);

  forget_refusal (self);
  advice_cb (self);
  YUT_NOTIFY_CHANGES (self, PROP_PLAYER, PROP_PROMPT, PROP_NEXT, PROP_WISHES, PROP_REACTION,
                      PROP_CHOOSING, PROP_FALL, PROP_STICKS_TEXT, PROP_QUIP_FACE, PROP_QUIP);
}

static void
show_risks (YutReferee *self)
{
  const YutRisks *risks = yut_coach_get_risks (self->coach);
  YutMoveCard *card;

  for (guint i = 0;
       (card = yut_move_selection_get_card (yut_game_get_selection (self->game), i)) != NULL; i++)
    {
      const YutEvent *event = yut_move_card_get_event (card);
      gboolean stays = risks != NULL && !event->outcome.got_home && event->outcome.trapped == 0;

      yut_move_card_set_risk (card, stays ? risks->at[event->result][event->move.to.point] : -1);
    }
}

static void
listen_to (YutReferee *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
add_coach (YutReferee *self, GSettings *settings)
{
  self->coach = yut_coach_new (self->game);
  self->tutor = yut_tutor_new (self->game);
  self->hand = yut_hand_new (self->game, settings);

  g_settings_bind (settings, "show-risk", self->coach, "follows-risks", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-win-chance", self->coach, "follows-chances",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "tutor", self->tutor, "enabled", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "play-only-move", self->game, "plays-only-move", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "point-names", self, "names-points", G_SETTINGS_BIND_GET);

  listen_to (self, self->coach, "notify::hint", G_CALLBACK (advice_cb));
  listen_to (self, self->coach, "notify::risks", G_CALLBACK (show_risks));
  listen_to (self, self->game, "settled", G_CALLBACK (show_risks));
  listen_to (self, self->tutor, "notify::warning", G_CALLBACK (advice_cb));
}

static void
yut_referee_finalize (GObject *object)
{
  YutReferee *self = YUT_REFEREE (object);

  g_clear_object (&self->coach);
  g_clear_object (&self->tutor);
  g_clear_object (&self->hand);
  g_clear_object (&self->tips);
  g_free (self->correction);
  yut_record_free (self->settled);
  g_object_unref (self->game);
  g_object_unref (self->last_turns);

  G_OBJECT_CLASS (yut_referee_parent_class)->finalize (object);
}

static void
yut_referee_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutReferee *self = YUT_REFEREE (object);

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
    case PROP_HAND:
      g_value_set_object (value, self->hand);
      break;
    case PROP_CAST:
      g_value_set_boxed (value, &self->cast);
      break;
    case PROP_LAST_TURNS:
      g_value_set_object (value, self->last_turns);
      break;
    case PROP_PROMPT:
      g_value_take_string (
          value, !yut_referee_is_scripted (self) ? yut_narrate_prompt (self->settled) : NULL);
      break;
    case PROP_NEXT:
      g_value_take_string (value, dup_next (self));
      break;
    case PROP_PLAYER:
      g_value_set_uint (value, yut_record_get_player (self->settled));
      break;
    case PROP_WISHES:
      g_value_set_boxed (value, &self->wishes);
      break;
    case PROP_REACTION:
      g_value_set_boxed (value, &self->reaction);
      break;
    case PROP_CHOOSING:
      g_value_set_boolean (value, yut_game_get_awaits (self->game) == YUT_AWAITS_MOVE);
      break;
    case PROP_FALL:
      g_value_set_boxed (value, &self->fall);
      break;
    case PROP_STICKS_TEXT:
      g_value_set_string (value, yut_last_throw_describe (self->settled));
      break;
    case PROP_NOTE:
      g_value_take_string (value, dup_note (self));
      break;
    case PROP_QUIP:
      g_value_set_string (value, find_quip (self, &(guint){ 0 }));
      break;
    case PROP_QUIP_FACE:
      g_value_set_uint (value, find_quip_face (self));
      break;
    case PROP_ADVICE:
      g_value_take_string (value, yut_referee_dup_advice (self));
      break;
    case PROP_COMPARISON:
      g_value_set_boxed (value, yut_referee_get_comparison (self));
      break;
    case PROP_HAS_THREAT:
      g_value_set_boolean (value, has_threat (self));
      break;
    case PROP_WARNS:
      g_value_set_boolean (value, yut_referee_warns (self));
      break;
    case PROP_HINTS:
      g_value_set_boolean (value, hints (self));
      break;
    case PROP_SHOWS_NUMBERS:
      g_value_set_boolean (value, self->shows_numbers);
      break;
    case PROP_NAMES_POINTS:
      g_value_set_boolean (value, self->names_points);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_referee_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutReferee *self = YUT_REFEREE (object);

  switch (id)
    {
    case PROP_SHOWS_NUMBERS:
      yut_set_boolean (self, pspec, &self->shows_numbers, g_value_get_boolean (value));
      break;
    case PROP_NAMES_POINTS:
      yut_set_boolean (self, pspec, &self->names_points, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_referee_class_init (YutRefereeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_referee_finalize;
  object_class->get_property = yut_referee_get_property;
  object_class->set_property = yut_referee_set_property;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READ);
  properties[PROP_TIPS] = g_param_spec_object ("tips", NULL, NULL, YUT_TYPE_TIPS, YUT_PARAM_READ);
  properties[PROP_COACH] =
      g_param_spec_object ("coach", NULL, NULL, YUT_TYPE_COACH, YUT_PARAM_READ);
  properties[PROP_HAND] = g_param_spec_object ("hand", NULL, NULL, YUT_TYPE_HAND, YUT_PARAM_READ);
  properties[PROP_CAST] = g_param_spec_boxed ("cast", NULL, NULL, YUT_TYPE_CAST, YUT_PARAM_READ);
  properties[PROP_LAST_TURNS] =
      g_param_spec_object ("last-turns", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_NEXT] = g_param_spec_string ("next", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_PLAYER] =
      g_param_spec_uint ("player", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_WISHES] =
      g_param_spec_boxed ("wishes", NULL, NULL, YUT_TYPE_WISHES, YUT_PARAM_READ);
  properties[PROP_REACTION] =
      g_param_spec_boxed ("reaction", NULL, NULL, YUT_TYPE_REACTION, YUT_PARAM_READ);
  properties[PROP_CHOOSING] = g_param_spec_boolean ("choosing", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_FALL] = g_param_spec_boxed ("fall", NULL, NULL, YUT_TYPE_FALL, YUT_PARAM_READ);
  properties[PROP_STICKS_TEXT] =
      g_param_spec_string ("sticks-text", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_QUIP] = g_param_spec_string ("quip", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_QUIP_FACE] =
      g_param_spec_uint ("quip-face", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_ADVICE] = g_param_spec_string ("advice", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_COMPARISON] =
      g_param_spec_boxed ("comparison", NULL, NULL, YUT_TYPE_COMPARISON, YUT_PARAM_READ);
  properties[PROP_HAS_THREAT] =
      g_param_spec_boolean ("has-threat", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_WARNS] = g_param_spec_boolean ("warns", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_HINTS] = g_param_spec_boolean ("hints", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_SHOWS_NUMBERS] =
      g_param_spec_boolean ("shows-numbers", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_NAMES_POINTS] =
      g_param_spec_boolean ("names-points", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_referee_init (YutReferee *self)
{
  self->last_turns = g_list_store_new (YUT_TYPE_TURN);
}

YutReferee *
yut_referee_new (YutGame *game, YutRefereeKind kind, GSettings *settings)
{
  YutReferee *self = g_object_new (YUT_TYPE_REFEREE, NULL);

  self->kind = kind;
  self->game = g_object_ref (game);
  self->cast = yut_cast_for_setup (settings, yut_game_get_setup (game));
  settled_cb (self);

  if (kind == YUT_REFEREE_TASK)
    yut_move_selection_be_reticent (yut_game_get_selection (game));
  if (!yut_referee_is_scripted (self))
    self->tips = yut_tips_new (game, settings);
  if (kind == YUT_REFEREE_GAME)
    add_coach (self, settings);

  listen_to (self, game, "refused", G_CALLBACK (refused_cb));
  listen_to (self, game, "played", G_CALLBACK (played_cb));
  listen_to (self, game, "jumped", G_CALLBACK (jumped_cb));
  listen_to (self, game, "settled", G_CALLBACK (settled_cb));
  listen_to (self, game, "noted", G_CALLBACK (noted_cb));
  listen_to (self, yut_game_get_selection (game), "changed", G_CALLBACK (selection_changed_cb));

  return self;
}

YutRefereeKind
yut_referee_get_kind (YutReferee *self)
{
  return self->kind;
}

YutGame *
yut_referee_get_game (YutReferee *self)
{
  return self->game;
}

YutTips *
yut_referee_get_tips (YutReferee *self)
{
  return self->tips;
}

YutCoach *
yut_referee_get_coach (YutReferee *self)
{
  return self->coach;
}

YutHand *
yut_referee_get_hand (YutReferee *self)
{
  return self->hand;
}

const YutCast *
yut_referee_get_cast (YutReferee *self)
{
  return &self->cast;
}

const YutWishes *
yut_referee_get_wishes (YutReferee *self)
{
  return &self->wishes;
}

GListModel *
yut_referee_get_last_turns (YutReferee *self)
{
  return G_LIST_MODEL (self->last_turns);
}

YutFall
yut_referee_find_fall (YutReferee *self)
{
  return yut_last_throw_find_fall (yut_game_get_record (self->game));
}

char *
yut_referee_dup_advice (YutReferee *self)
{
  if (yut_referee_has_correction (self))
    return yut_comparison_words (self->correction);
  if (yut_referee_warns (self))
    return yut_comparison_words_warning (yut_tutor_get_warning (self->tutor));

  return self->coach != NULL ? yut_coach_dup_hint (self->coach) : NULL;
}

const YutComparison *
yut_referee_get_comparison (YutReferee *self)
{
  if (yut_referee_has_correction (self))
    return self->correction;
  if (yut_referee_warns (self))
    return yut_tutor_get_warning (self->tutor);

  return self->coach != NULL ? yut_coach_get_hint (self->coach) : NULL;
}

gboolean
yut_referee_warns (YutReferee *self)
{
  return self->tutor != NULL && yut_tutor_get_warning (self->tutor) != NULL;
}

gboolean
yut_referee_shows_numbers (YutReferee *self)
{
  return self->shows_numbers;
}

void
yut_referee_play_advised (YutReferee *self)
{
  const YutComparison *advice = yut_referee_get_comparison (self);

  if (advice != NULL)
    yut_game_move (self->game,
                   (yut_referee_warns (self) ? &advice->other : &advice->better)->plan.moves[0]);
}

gboolean
yut_referee_dismiss (YutReferee *self)
{
  if (self->hand != NULL && yut_hand_is_winding (self->hand))
    {
      yut_hand_put_down (self->hand);
      return TRUE;
    }
  if (yut_move_selection_clear (yut_game_get_selection (self->game)))
    return TRUE;
  if (!yut_referee_warns (self) && !hints (self))
    return FALSE;

  if (yut_referee_warns (self))
    yut_tutor_close (self->tutor);
  else
    yut_coach_toggle_hint (self->coach);

  return TRUE;
}

void
yut_referee_set_correction (YutReferee *self, const YutComparison *correction)
{
  g_free (self->correction);
  self->correction = g_memdup2 (correction, sizeof *correction);
  advice_cb (self);
}

gboolean
yut_referee_has_correction (YutReferee *self)
{
  return self->correction != NULL && !yut_game_is_showing (self->game);
}

gboolean
yut_referee_is_scripted (YutReferee *self)
{
  return self->kind == YUT_REFEREE_EXAMPLE || self->kind == YUT_REFEREE_TASK;
}

void
yut_referee_set_target (YutReferee *self, YutPoint target)
{
  self->target = target;
}

YutPoint
yut_referee_get_target (YutReferee *self)
{
  return self->target;
}
