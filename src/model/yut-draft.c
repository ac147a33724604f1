#include "yut-draft.h"

#include "yut-language.h"
#include "yut-record.h"
#include "yut-words.h"

#define KEY "last-setup"
#define FEWEST_SIDES 2
#define FIRST_TEAM_SEATING (YUT_N_SEATINGS / 2)

const YutPreset yut_presets_as_offered[YUT_N_PRESETS] = {
  YUT_PRESET_CLASSIC,
  YUT_PRESET_FAMILY,
  YUT_PRESET_EXACT,
  YUT_PRESET_NYOUT,
};

struct _YutDraft
{
  GObject parent_instance;

  GSettings *settings;
  YutSetup setup;
  YutSeat *all_seats[YUT_MAX_SEATS];
  GListStore *seats;
};

G_DEFINE_FINAL_TYPE (YutDraft, yut_draft, G_TYPE_OBJECT)

enum
{
  PROP_SEATS = 1,
  PROP_RULES_NAME,
  PROP_HAS_HOUSE_RULES,
  PROP_PRESET,
  PROP_SEATING,
  PROP_PIECES,
  PROP_STARTER,
  PROP_SHAPE,
  PROP_REAL_STICKS,
  PROP_FIRST_OPTION,
  N_PROPS = PROP_FIRST_OPTION + YUT_N_OPTIONS
};

static GParamSpec *properties[N_PROPS];

static guint
read_choice (const YutSetup *setup, guint id)
{
  switch (id)
    {
    case PROP_PRESET:
      return setup->rules.preset;
    case PROP_SEATING:
      return (setup->rules.teams ? FIRST_TEAM_SEATING : 0) + setup->n_sides - FEWEST_SIDES;
    case PROP_PIECES:
      return setup->n_pieces;
    case PROP_STARTER:
      return MIN (setup->first_seat, yut_setup_count_seats (setup));
    case PROP_SHAPE:
      return setup->shape;
    case PROP_REAL_STICKS:
      return setup->real_sticks;
    default:
      return yut_rules_get_option (&setup->rules, id - PROP_FIRST_OPTION);
    }
}

static void
write_choice (YutSetup *setup, guint id, guint value)
{
  switch (id)
    {
    case PROP_PRESET:
      yut_setup_change_preset (setup, value);
      break;
    case PROP_SEATING:
      yut_setup_change_table (setup, value % FIRST_TEAM_SEATING + FEWEST_SIDES,
                              value >= FIRST_TEAM_SEATING);
      break;
    case PROP_PIECES:
      setup->n_pieces = value;
      break;
    case PROP_STARTER:
      setup->first_seat = value < yut_setup_count_seats (setup) ? value : YUT_HIGHEST_THROW_STARTS;
      break;
    case PROP_SHAPE:
      setup->shape = value;
      break;
    case PROP_REAL_STICKS:
      setup->real_sticks = value != 0;
      break;
    default:
      yut_rules_set_option (&setup->rules, id - PROP_FIRST_OPTION, value);
    }
}

/* One choice can change others. Only the numbers of @before are read, not its names. */
static void
announce_changes (YutDraft *self, const YutSetup *before)
{
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->seats));
  guint n_seats = yut_setup_count_seats (&self->setup);
  guint n_kept = MIN (n_listed, n_seats);

  for (guint seat = 0; seat < n_seats; seat++)
    yut_seat_read_seating (self->all_seats[seat], &self->setup);
  if (n_listed != n_seats)
    g_list_store_splice (self->seats, n_kept, n_listed - n_kept,
                         (gpointer *) self->all_seats + n_kept, n_seats - n_kept);

  for (guint id = PROP_PRESET; id < N_PROPS; id++)
    if (read_choice (before, id) != read_choice (&self->setup, id))
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  if (memcmp (&before->rules, &self->setup.rules, sizeof before->rules) != 0)
    yut_notify_range (self, properties, PROP_RULES_NAME, PROP_HAS_HOUSE_RULES);
}

static void
choose (YutDraft *self, guint id, guint value)
{
  YutSetup before = self->setup;

  write_choice (&self->setup, id, value);
  announce_changes (self, &before);
}

static void
player_changed_cb (YutDraft *self, GParamSpec *pspec, YutSeat *seat)
{
  yut_seat_write_player (seat, &self->setup);
}

static void
read_last_setup (YutDraft *self, YutSetup *setup)
{
  g_autofree char *text = g_settings_get_string (self->settings, KEY);
  g_autoptr (YutRecord) last = yut_record_parse (text, strlen (text), NULL);
  /* Koreans mostly play by the Family rules. */
  YutRules rules = yut_rules_for_preset (
      g_str_equal (yut_language_get (), "ko") ? YUT_PRESET_FAMILY : YUT_PRESET_CLASSIC);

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
  YutDraft *self = YUT_DRAFT (object);

  switch (id)
    {
    case PROP_SEATS:
      g_value_set_object (value, self->seats);
      break;
    case PROP_RULES_NAME:
      g_value_take_string (value, yut_words_rules (&self->setup.rules));
      break;
    case PROP_HAS_HOUSE_RULES:
      g_value_set_boolean (value, yut_rules_has_house_rules (&self->setup.rules));
      break;
    case PROP_REAL_STICKS:
      g_value_set_boolean (value, self->setup.real_sticks);
      break;
    default:
      g_value_set_uint (value, read_choice (&self->setup, id));
    }
}

static void
yut_draft_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutDraft *self = YUT_DRAFT (object);
  guint choice =
      id == PROP_REAL_STICKS ? (guint) g_value_get_boolean (value) : g_value_get_uint (value);

  if (choice != read_choice (&self->setup, id))
    choose (self, id, choice);
}

static void
yut_draft_finalize (GObject *object)
{
  YutDraft *self = YUT_DRAFT (object);

  for (guint seat = 0; seat < YUT_MAX_SEATS; seat++)
    g_object_unref (self->all_seats[seat]);
  g_object_unref (self->seats);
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

  properties[PROP_SEATS] =
      g_param_spec_object ("seats", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_RULES_NAME] =
      g_param_spec_string ("rules-name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_HAS_HOUSE_RULES] =
      g_param_spec_boolean ("has-house-rules", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_PRESET] = new_choice ("preset", 0, YUT_N_PRESETS - 1);
  properties[PROP_SEATING] = new_choice ("seating", 0, YUT_N_SEATINGS - 1);
  properties[PROP_PIECES] = new_choice ("pieces", 1, YUT_MAX_PIECES);
  properties[PROP_STARTER] = new_choice ("starter", 0, YUT_MAX_SEATS);
  properties[PROP_SHAPE] = new_choice ("shape", 0, YUT_N_SHAPES - 1);
  properties[PROP_REAL_STICKS] =
      g_param_spec_boolean ("real-sticks", NULL, NULL, FALSE, YUT_PARAM_READWRITE);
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
  self->seats = g_list_store_new (YUT_TYPE_SEAT);
  for (guint seat = 0; seat < YUT_MAX_SEATS; seat++)
    {
      self->all_seats[seat] = yut_seat_new (seat);
      g_signal_connect_object (self->all_seats[seat], "notify::name",
                               G_CALLBACK (player_changed_cb), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->all_seats[seat], "notify::kind",
                               G_CALLBACK (player_changed_cb), self, G_CONNECT_SWAPPED);
    }
}

YutDraft *
yut_draft_new (GSettings *settings)
{
  YutDraft *self = g_object_new (YUT_TYPE_DRAFT, NULL);

  self->settings = g_object_ref (settings);
  yut_draft_reset (self);

  return self;
}

const YutSetup *
yut_draft_get_setup (YutDraft *self)
{
  return &self->setup;
}

GListModel *
yut_draft_get_seats (YutDraft *self)
{
  return G_LIST_MODEL (self->seats);
}

void
yut_draft_reset (YutDraft *self)
{
  g_auto (YutSetup) before = self->setup;

  read_last_setup (self, &self->setup);
  for (guint seat = 0; seat < YUT_MAX_SEATS; seat++)
    yut_seat_read_player (self->all_seats[seat], &self->setup);
  announce_changes (self, &before);
}

void
yut_draft_remember (YutDraft *self)
{
  g_autoptr (YutRecord) empty = yut_record_new (&self->setup, 0, NULL);
  g_autofree char *text = yut_record_to_string (empty);

  g_settings_set_string (self->settings, KEY, text);
}

void
yut_draft_use_preset (YutDraft *self, YutPreset preset)
{
  choose (self, PROP_PRESET, preset);
}

void
yut_draft_restore_defaults (YutDraft *self)
{
  YutSetup before = self->setup;

  write_choice (&self->setup, PROP_PRESET, before.rules.preset);
  write_choice (&self->setup, PROP_SEATING, read_choice (&before, PROP_SEATING));
  write_choice (&self->setup, PROP_STARTER, 0);
  announce_changes (self, &before);
}
