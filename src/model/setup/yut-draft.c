#include "yut-draft.h"

#include "yut-cast.h"
#include "yut-deck.h"
#include "yut-language.h"
#include "yut-names.h"
#include "yut-record.h"
#include "yut-settings.h"
#include "yut-words.h"

#define SETUP_KEY "last-setup"
#define EXTRAS_KEY "line-up-extras"
#define CARD_SPACES_KEY "card-spaces"
#define FEWEST_SIDES 2
#define FIRST_TEAM_SEATING (YUT_N_SEATINGS / 2)

enum
{
  PROP_SHELF = 1,
  PROP_RULES_NAME,
  PROP_DECK,
  PROP_HAS_CHANGES,
  PROP_HORSES,
  PROP_REAL_STICKS,
  PROP_HAS_CARDS,
  PROP_IS_FOR_GROUP,
  PROP_CARD_SPACES,
  PROP_MINUTES,
  PROP_SEATING,
  PROP_STARTER,
  PROP_MATCH,
  PROP_PIECES,
  PROP_SHAPE,
  PROP_FIRST_OPTION,
  N_PROPS = PROP_FIRST_OPTION + YUT_N_OPTIONS
};

struct _YutDraft
{
  GObject parent_instance;

  GSettings *settings;
  YutShelf *shelf;
  YutLineup *lineup;
  YutSetup setup;
  /* While the app, not the player, is choosing. That is not stored. */
  gboolean is_suggesting;
  /* What watchers were last told, since one choice can change others. */
  guint announced[N_PROPS];
};

G_DEFINE_FINAL_TYPE (YutDraft, yut_draft, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static YutRuleSet *
get_rule_set (const YutDraft *self)
{
  return yut_shelf_get_chosen (self->shelf);
}

static guint
read_choice (const YutDraft *self, guint id)
{
  const YutSetup *setup = &self->setup;

  switch (id)
    {
    case PROP_HAS_CHANGES:
      return yut_rule_set_has_changes (get_rule_set (self));
    case PROP_HORSES:
      return yut_words_say_horses (&setup->rules);
    case PROP_REAL_STICKS:
      return setup->real_sticks;
    case PROP_HAS_CARDS:
      return setup->card_spaces != 0;
    case PROP_IS_FOR_GROUP:
      return yut_setup_is_crowd (setup) || setup->card_spaces != 0 || setup->minutes > 0;
    case PROP_CARD_SPACES:
      return setup->card_spaces;
    case PROP_MINUTES:
      return setup->minutes;
    case PROP_SEATING:
      return (yut_lineup_has_teams (self->lineup) ? FIRST_TEAM_SEATING : 0) + setup->n_sides
             - FEWEST_SIDES;
    case PROP_STARTER:
      return MIN (setup->first_seat, yut_setup_count_seats (setup));
    case PROP_MATCH:
      return setup->match.kind;
    case PROP_PIECES:
      return setup->n_pieces;
    case PROP_SHAPE:
      return setup->shape;
    default:
      return yut_rules_get_option (&setup->rules, id - PROP_FIRST_OPTION);
    }
}

static void
store (YutDraft *self)
{
  g_autoptr (YutRecord) empty = yut_record_new (&self->setup, 0, NULL);
  g_autofree char *text = yut_record_to_string (empty);

  yut_settings_update (self->settings, SETUP_KEY, g_variant_new_string (text));
  yut_settings_update (self->settings, EXTRAS_KEY, yut_lineup_write_extras (self->lineup));
  yut_shelf_remember (self->shelf);
}

static void
update (YutDraft *self)
{
  YutSetup *setup = &self->setup;
  guint first_seat = setup->first_seat;
  guint n_sides = setup->n_sides;

  yut_lineup_write (self->lineup, setup);
  yut_terms_apply (yut_rule_set_get_terms (get_rule_set (self)), setup);
  /* A partner has a seat only in teams of two; otherwise the partner's side starts. */
  if (setup->first_seat != first_seat && setup->n_sides == n_sides)
    setup->first_seat = first_seat % n_sides;

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    yut_team_set_usual_pieces (yut_lineup_get_team (self->lineup, side), setup->n_pieces);
  /* A side's own number of pieces depends on the usual one. */
  yut_lineup_write (self->lineup, setup);

  for (guint id = PROP_HAS_CHANGES; id < N_PROPS; id++)
    yut_set_uint (self, properties[id], &self->announced[id], read_choice (self, id));
  if (!self->is_suggesting)
    store (self);
}

static void
update_rules (YutDraft *self)
{
  update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHELF]);
  YUT_NOTIFY_CHANGES (self, PROP_RULES_NAME);
}

static void
sets_changed_cb (YutDraft *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHELF]);
}

static gboolean
change_terms (YutDraft *self, guint id, guint value)
{
  YutTerms terms = *yut_rule_set_get_terms (get_rule_set (self));

  if (id == PROP_PIECES)
    terms.n_pieces =
        value == yut_rules_usual_pieces (&terms.rules, self->setup.n_sides) ? 0 : value;
  else if (id == PROP_SHAPE)
    terms.shape = value;
  else
    yut_rules_set_option (&terms.rules, id - PROP_FIRST_OPTION, value);

  /* Only the notation knows all that can be wrong with a set of points. */
  g_autofree char *text = yut_rules_to_string (&terms.rules);

  if (!yut_rules_parse (text, &terms.rules, NULL))
    return FALSE;

  yut_rule_set_change (get_rule_set (self), &terms);
  update_rules (self);
  return TRUE;
}

/* Whoever turns from the computer to teams has company, whose names are about to be typed. */
static void
change_seating (YutDraft *self, guint seating)
{
  GListModel *singles = yut_lineup_get_singles (self->lineup);
  gboolean has_teams = seating >= FIRST_TEAM_SEATING;

  for (guint i = 0; has_teams && i < g_list_model_get_n_items (singles); i++)
    if (!yut_member_has_name (yut_list_peek (singles, i)))
      g_object_set (yut_list_peek (singles, i), "kind", YUT_PLAYER_PERSON, NULL);

  yut_lineup_arrange (self->lineup, seating % FIRST_TEAM_SEATING + FEWEST_SIDES, has_teams);
}

static guint32
read_card_spaces (YutDraft *self)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, CARD_SPACES_KEY);
  gsize count;
  const guint32 *points = g_variant_get_fixed_array (stored, &count, sizeof *points);
  guint32 spaces = 0;

  for (gsize i = 0; i < MIN (count, YUT_MAX_CARD_SPACES); i++)
    spaces |= YUT_AT (CLAMP (points[i], 1, YUT_N_POINTS));

  return spaces;
}

/* They are kept for when cards are turned on again. */
static void
set_card_spaces (YutDraft *self, guint32 spaces)
{
  GVariantBuilder points = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));

  self->setup.card_spaces = spaces;
  if (spaces == 0)
    return;

  for (guint point = 1; point <= YUT_N_POINTS; point++)
    if ((spaces & YUT_AT (point)) != 0)
      g_variant_builder_add (&points, "u", point);
  yut_settings_update (self->settings, CARD_SPACES_KEY, g_variant_builder_end (&points));
  if (self->setup.deck[0] == '\0')
    g_strlcpy (self->setup.deck, YUT_FIRST_DECK, YUT_DECK_ID_SIZE);
}

static void
choose (YutDraft *self, guint id, guint value)
{
  YutSetup *setup = &self->setup;

  switch (id)
    {
    case PROP_REAL_STICKS:
      setup->real_sticks = value != 0;
      break;
    case PROP_HAS_CARDS:
      set_card_spaces (self, value != 0 ? read_card_spaces (self) : 0);
      break;
    case PROP_MINUTES:
      setup->minutes = value;
      break;
    case PROP_SEATING:
      change_seating (self, value);
      break;
    case PROP_STARTER:
      setup->first_seat = value < yut_setup_count_seats (setup) ? value : YUT_HIGHEST_THROW_STARTS;
      break;
    case PROP_MATCH:
      setup->match.kind = value;
      break;
    default:
      change_terms (self, id, value);
    }

  update (self);
}

/* Koreans mostly play by the Family rules. */
static YutPreset
get_usual_preset (void)
{
  return g_str_equal (yut_language_get (), "ko") ? YUT_PRESET_FAMILY : YUT_PRESET_CLASSIC;
}

static void
read_last_setup (YutDraft *self, YutSetup *setup)
{
  g_autofree char *text = g_settings_get_string (self->settings, SETUP_KEY);
  g_autoptr (YutRecord) last = yut_record_parse (text, strlen (text), NULL);
  YutRules rules = yut_rules_for_preset (get_usual_preset ());

  if (last != NULL)
    yut_setup_init_copy (setup, yut_record_get_setup (last));
  else
    {
      yut_setup_init (setup, &rules, FEWEST_SIDES);
      setup->kinds[1] = YUT_PLAYER_BEGINNER;
    }
}

static void
yut_draft_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const YutDraft *self = YUT_DRAFT (object);

  if (id == PROP_SHELF)
    g_value_set_object (value, self->shelf);
  else if (id == PROP_RULES_NAME)
    g_value_take_string (value, yut_rule_set_dup_title (get_rule_set (self)));
  else if (id == PROP_DECK)
    g_value_set_string (value, yut_draft_get_deck (YUT_DRAFT (object)));
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, read_choice (self, id) != 0);
  else
    g_value_set_uint (value, read_choice (self, id));
}

static void
yut_draft_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutDraft *self = YUT_DRAFT (object);
  guint choice = G_VALUE_HOLDS_BOOLEAN (value) ? (guint) g_value_get_boolean (value)
                                               : g_value_get_uint (value);

  if (choice != read_choice (self, id))
    choose (self, id, choice);
}

static void
yut_draft_finalize (GObject *object)
{
  YutDraft *self = YUT_DRAFT (object);

  g_object_unref (self->lineup);
  g_object_unref (self->shelf);
  g_object_unref (self->settings);
  yut_setup_clear (&self->setup);

  G_OBJECT_CLASS (yut_draft_parent_class)->finalize (object);
}

static GParamSpec *
new_choice (const char *name, guint least, guint most)
{
  return g_param_spec_uint (name, NULL, NULL, least, most, least, YUT_PARAM_READWRITE);
}

static void
yut_draft_class_init (YutDraftClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_draft_finalize;
  object_class->get_property = yut_draft_get_property;
  object_class->set_property = yut_draft_set_property;

  properties[PROP_SHELF] =
      g_param_spec_object ("shelf", NULL, NULL, YUT_TYPE_SHELF, YUT_PARAM_READ);
  properties[PROP_RULES_NAME] =
      g_param_spec_string ("rules-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HAS_CHANGES] =
      g_param_spec_boolean ("has-changes", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_HORSES] = g_param_spec_boolean ("horses", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_REAL_STICKS] =
      g_param_spec_boolean ("real-sticks", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_DECK] = g_param_spec_string ("deck", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HAS_CARDS] =
      g_param_spec_boolean ("has-cards", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
  properties[PROP_IS_FOR_GROUP] =
      g_param_spec_boolean ("is-for-group", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_CARD_SPACES] =
      g_param_spec_uint ("card-spaces", NULL, NULL, 0, G_MAXUINT, 0, YUT_PARAM_READ);
  properties[PROP_MINUTES] = new_choice ("minutes", 0, YUT_MAX_MINUTES);
  properties[PROP_SEATING] = new_choice ("seating", 0, YUT_N_SEATINGS - 1);
  properties[PROP_STARTER] = new_choice ("starter", 0, YUT_MAX_SEATS);
  properties[PROP_MATCH] = new_choice ("match", 0, YUT_N_MATCH_KINDS - 1);
  properties[PROP_PIECES] = new_choice ("pieces", 1, YUT_MAX_PIECES);
  properties[PROP_SHAPE] = new_choice ("shape", 0, YUT_N_SHAPES - 1);
  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    {
      const YutOptionInfo *info = yut_option_info (option);

      properties[PROP_FIRST_OPTION + option] =
          g_param_spec_uint (info->key, NULL, NULL, info->min, info->max, info->min,
                             option == YUT_OPTION_TEAMS ? YUT_PARAM_READ : YUT_PARAM_READWRITE);
    }
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_draft_init (YutDraft *self)
{
}

YutDraft *
yut_draft_new (GSettings *settings)
{
  YutDraft *self = g_object_new (YUT_TYPE_DRAFT, NULL);
  g_autoptr (GVariant) extras = g_settings_get_value (settings, EXTRAS_KEY);
  YutTerms terms;

  self->settings = g_object_ref (settings);
  read_last_setup (self, &self->setup);
  self->setup.match = (YutMatch){ .kind = self->setup.match.kind };
  terms = yut_terms_of_setup (&self->setup);
  self->shelf = yut_shelf_new (settings, &terms);
  self->lineup = yut_lineup_new ();
  yut_lineup_read (self->lineup, &self->setup);
  yut_lineup_read_extras (self->lineup, extras);
  self->is_suggesting = TRUE;
  update (self);
  self->is_suggesting = FALSE;

  g_signal_connect_object (yut_shelf_get_sets (self->shelf), "items-changed",
                           G_CALLBACK (sets_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shelf, "notify::chosen", G_CALLBACK (update_rules), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lineup, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return self;
}

const YutSetup *
yut_draft_get_setup (YutDraft *self)
{
  return &self->setup;
}

YutShelf *
yut_draft_get_shelf (YutDraft *self)
{
  return self->shelf;
}

YutLineup *
yut_draft_get_lineup (YutDraft *self)
{
  return self->lineup;
}

void
yut_draft_follow_language (YutDraft *self)
{
  g_autofree char *stored = g_settings_get_string (self->settings, SETUP_KEY);

  yut_shelf_make_names_unique (self->shelf);
  if (*stored != '\0')
    return;

  self->is_suggesting = TRUE;
  yut_shelf_choose (self->shelf, yut_shelf_get_preset (self->shelf, get_usual_preset ()));
  self->is_suggesting = FALSE;
}

void
yut_draft_remember (YutDraft *self)
{
  store (self);
  yut_names_remember (self->settings, &self->setup);
  yut_cast_remember (self->settings, &self->setup);
}

void
yut_draft_use_rule_set (YutDraft *self, YutRuleSet *set)
{
  yut_shelf_choose (self->shelf, set);
  if (yut_rule_set_is_preset (set) && !yut_lineup_has_teams (self->lineup)
      && yut_setup_would_pair_up (&self->setup))
    yut_lineup_arrange (self->lineup, 2, TRUE);
}

void
yut_draft_use_preset (YutDraft *self, YutPreset preset)
{
  yut_draft_use_rule_set (self, yut_shelf_get_preset (self->shelf, preset));
}

void
yut_draft_seat_teams (YutDraft *self)
{
  if (!yut_lineup_has_teams (self->lineup))
    choose (self, PROP_SEATING, FIRST_TEAM_SEATING);
}

void
yut_draft_restore_defaults (YutDraft *self)
{
  yut_rule_set_drop_changes (get_rule_set (self));
  self->setup.first_seat = 0;
  update_rules (self);
}

YutPlacing
yut_draft_toggle_point (YutDraft *self, YutOption option, YutPoint point)
{
  const YutRules *rules = &self->setup.rules;
  guint points = yut_rules_get_option (rules, option);
  guint others = yut_option_info (option)->most_points > 1 ? points & ~YUT_AT (point) : 0;
  gboolean was_there = (points & YUT_AT (point)) != 0;

  if (change_terms (self, PROP_FIRST_OPTION + option, was_there ? others : others | YUT_AT (point)))
    return was_there ? YUT_PLACING_REMOVED : YUT_PLACING_PLACED;
  if (point == YUT_START_CORNER)
    return YUT_PLACING_ON_START;
  if (yut_rules_has_trap_at (rules, point))
    return YUT_PLACING_ON_TRAP;

  return yut_rules_has_twin_at (rules, point) ? YUT_PLACING_ON_TWIN : YUT_PLACING_TOO_MANY;
}

YutPlacing
yut_draft_toggle_card_space (YutDraft *self, YutPoint point)
{
  guint32 spaces = self->setup.card_spaces ^ YUT_AT (point);
  gboolean is_placed = (spaces & YUT_AT (point)) != 0;
  guint count = 0;

  for (guint32 left = spaces; left != 0; left &= left - 1)
    count++;
  if (is_placed && yut_rules_has_trap_at (&self->setup.rules, point))
    return YUT_PLACING_ON_TRAP;
  if (count > YUT_MAX_CARD_SPACES)
    return YUT_PLACING_TOO_MANY;

  set_card_spaces (self, spaces);
  update (self);
  return is_placed ? YUT_PLACING_PLACED : YUT_PLACING_REMOVED;
}

const char *
yut_draft_get_deck (YutDraft *self)
{
  return self->setup.deck[0] != '\0' ? self->setup.deck : YUT_FIRST_DECK;
}

void
yut_draft_set_deck (YutDraft *self, const char *id)
{
  g_strlcpy (self->setup.deck, id, YUT_DECK_ID_SIZE);
  update (self);
  YUT_NOTIFY_CHANGES (self, PROP_DECK);
}
