#include "yut-bracket-view.h"

#include <adwaita.h>
#include <math.h>

#include "yut-bracket-words.h"
#include "yut-shrink-layout.h"
#include "yut-widgets.h"

/* A part's games are numbered as in a heap too: 1 is its root, and 0 the play-off. */
#define MAX_SLOTS 16
/* In a game's own width and height. Later rounds lie between the rows, and so can overlap. */
#define STEP 1.1F
#define SMALL_STEP 0.25F
#define ROW 1.12F
#define PLAY_OFF_DROP 1.4F
/* In ems. */
#define NARROWEST 8
#define WIDEST 11
#define LINE 0.14F
#define GAP 0.5

struct _YutBracketView
{
  GtkWidget parent_instance;

  GtkWidget *games[MAX_SLOTS];
  /* Whether its winner has gone on along its line. */
  gboolean is_decided[MAX_SLOTS];
  graphene_point_t centres[MAX_SLOTS];
  guint n_rounds;
  float scale;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (YutBracketView, yut_bracket_view, GTK_TYPE_WIDGET)

static guint
get_depth (guint slot)
{
  return g_bit_storage (slot) - 1;
}

/* From the left edge, for a round that is counted from the first. */
static float
find_column (const YutBracketView *self, guint round)
{
  if (round + 1 == self->n_rounds && round > 0)
    return find_column (self, round - 1) + STEP;

  return round == 0 ? 0 : STEP + SMALL_STEP * (float) (round - 1);
}

static graphene_size_t
find_game_size (YutBracketView *self)
{
  double em = yut_widget_get_em (GTK_WIDGET (self));
  int width = 0;
  int height = 1;

  for (GtkWidget *game = gtk_widget_get_first_child (GTK_WIDGET (self)); game != NULL;
       game = gtk_widget_get_next_sibling (game))
    {
      GtkRequisition natural;

      gtk_widget_get_preferred_size (game, NULL, &natural);
      width = MAX (width, natural.width);
      height = MAX (height, natural.height);
    }

  return GRAPHENE_SIZE_INIT ((float) (int) CLAMP (width, NARROWEST * em, WIDEST * em),
                             (float) height);
}

static graphene_point_t
find_centre (const YutBracketView *self, guint slot, graphene_size_t game, graphene_size_t whole)
{
  guint depth = slot > 0 ? get_depth (slot) : 0;
  guint n_in_half = depth > 0 ? 1U << (depth - 1) : 1;
  guint index = slot > 1 ? slot - 2 * n_in_half : 0;
  float n_columns = 2 * find_column (self, self->n_rounds - 1);
  float x =
      game.width / 2
      + (whole.width - game.width) * find_column (self, self->n_rounds - 1 - depth) / n_columns;
  float y = whole.height * ((float) (index % n_in_half) + 0.5F) / (float) n_in_half;

  return GRAPHENE_POINT_INIT (index < n_in_half ? x : whole.width - x,
                              y + (slot == 0 ? PLAY_OFF_DROP * game.height : 0));
}

static void
allocate_table (YutBracketView *self, graphene_size_t whole)
{
  graphene_size_t own = find_game_size (self);
  float n_rows = MAX (ROW * (float) (1U << self->n_rounds) / 4,
                      self->games[0] != NULL ? 2 * PLAY_OFF_DROP + 1 : 2);
  graphene_size_t game;

  self->scale = MIN (whole.width / own.width / (2 * find_column (self, self->n_rounds - 1) + 1),
                     whole.height / own.height / n_rows);
  self->scale = MAX (self->scale, 0.01F);
  graphene_size_scale (&own, self->scale, &game);
  for (guint slot = 0; slot < MAX_SLOTS; slot++)
    if (self->games[slot] != NULL)
      {
        graphene_point_t centre = self->centres[slot] = find_centre (self, slot, game, whole);
        GskTransform *place = gsk_transform_translate (
            NULL, &GRAPHENE_POINT_INIT (roundf (centre.x - game.width / 2),
                                        roundf (centre.y - game.height / 2)));

        gtk_widget_allocate (self->games[slot], (int) own.width, (int) own.height, -1,
                             gsk_transform_scale (place, self->scale, self->scale));
      }
}

static int
find_pitch (YutBracketView *self)
{
  return (int) (find_game_size (self).height + GAP * yut_widget_get_em (GTK_WIDGET (self)));
}

static void
yut_bracket_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  YutBracketView *self = YUT_BRACKET_VIEW (widget);
  int n_games = 0;

  for (guint slot = 0; slot < MAX_SLOTS; slot++)
    n_games += self->games[slot] != NULL;

  *minimum = *natural =
      self->is_narrow && orientation == GTK_ORIENTATION_VERTICAL ? n_games * find_pitch (self) : 0;
}

static void
yut_bracket_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  YutBracketView *self = YUT_BRACKET_VIEW (widget);
  GdkRectangle area = { 0, 0, width, (int) find_game_size (self).height };
  int pitch = find_pitch (self);

  if (!self->is_narrow && self->n_rounds > 0)
    {
      allocate_table (self, GRAPHENE_SIZE_INIT ((float) width, (float) height));
      return;
    }

  for (GtkWidget *game = gtk_widget_get_first_child (widget); game != NULL;
       game = gtk_widget_get_next_sibling (game), area.y += pitch)
    yut_widget_place (game, area);
}

static void
yut_bracket_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA colours[] = { { 0.5F, 0.6F, 0.68F, 1 }, { 0.96F, 0.76F, 0.24F, 1 } };
  YutBracketView *self = YUT_BRACKET_VIEW (widget);
  float line = MAX (LINE * self->scale * (float) yut_widget_get_em (widget), 2);

  for (guint slot = 2; slot < MAX_SLOTS && self->games[slot] != NULL && !self->is_narrow; slot++)
    {
      graphene_point_t from = self->centres[slot];
      graphene_point_t to = self->centres[slot / 2];
      graphene_rect_t legs[] = {
        GRAPHENE_RECT_INIT (MIN (from.x, to.x), from.y, fabsf (to.x - from.x), 0),
        GRAPHENE_RECT_INIT (to.x, MIN (from.y, to.y), 0, fabsf (to.y - from.y))
      };

      for (guint i = 0; i < G_N_ELEMENTS (legs); i++)
        gtk_snapshot_append_color (snapshot, &colours[self->is_decided[slot]],
                                   graphene_rect_inset (&legs[i], -line / 2, -line / 2));
    }

  GTK_WIDGET_CLASS (yut_bracket_view_parent_class)->snapshot (widget, snapshot);
}

static void
yut_bracket_view_dispose (GObject *object)
{
  yut_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (yut_bracket_view_parent_class)->dispose (object);
}

static void
yut_bracket_view_class_init (YutBracketViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_bracket_view_dispose;
  widget_class->measure = yut_bracket_view_measure;
  widget_class->size_allocate = yut_bracket_view_size_allocate;
  widget_class->snapshot = yut_bracket_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "bracket");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_bracket_view_init (YutBracketView *self)
{
}

static void
add_line (GtkWidget *box, char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *line = g_object_new (ADW_TYPE_BIN, "child", label, NULL);

  gtk_widget_add_css_class (label, style_class);
  gtk_widget_set_layout_manager (line, g_object_new (YUT_TYPE_SHRINK_LAYOUT, NULL));
  gtk_box_append (GTK_BOX (box), line);
  g_free (text);
}

static const char *
find_style (const YutBracket *bracket, guint fixture, guint side)
{
  int team = yut_bracket_get_team (bracket, fixture, side);

  if (team == YUT_NO_TEAM)
    return "unknown";
  if (bracket->winners[fixture] == YUT_NO_TEAM || !yut_bracket_is_ready (bracket, fixture))
    return "team";

  return bracket->winners[fixture] == team ? "won" : "lost";
}

static GtkWidget *
make_game (const YutBracket *bracket, guint fixture)
{
  g_autofree char *spoken = yut_bracket_words_fixture (bracket, fixture);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *game = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-name", "fixture",
                                  "tooltip-text", spoken, NULL);

  add_line (box, yut_bracket_words_caption (bracket, fixture), "number");
  for (guint side = 0; side < 2; side++)
    add_line (box, yut_bracket_words_team (bracket, fixture, side),
              find_style (bracket, fixture, side));
  yut_widget_set_accessible_label (game, spoken);
  yut_widget_set_style (game, "under-way", yut_bracket_is_under_way (bracket, fixture));
  yut_widget_set_style (game, "next", yut_bracket_find_next (bracket, 0) == (int) fixture);
  if (yut_bracket_is_ready (bracket, fixture))
    yut_actionable_set_number (game, "table.open", fixture);
  else
    gtk_widget_set_sensitive (game, FALSE);

  return game;
}

static void
add_game (YutBracketView *self, const YutBracket *bracket, guint slot, guint fixture)
{
  self->games[slot] = make_game (bracket, fixture);
  self->is_decided[slot] = bracket->winners[fixture] != YUT_NO_TEAM;
  gtk_widget_set_parent (self->games[slot], GTK_WIDGET (self));
}

void
yut_bracket_view_show (YutBracketView *self, const YutBracket *bracket, guint part)
{
  YutBracketPart shown = yut_bracket_get_part (bracket, part);
  guint focused = 0;

  while (focused < MAX_SLOTS
         && (self->games[focused] == NULL || !yut_widget_holds_focus (self->games[focused])))
    focused++;
  yut_widget_remove_children (GTK_WIDGET (self));
  memset (self->games, 0, sizeof self->games);
  self->n_rounds = shown.n_rounds;

  /* In the order of play. */
  for (guint depth = shown.n_rounds; depth-- > 0;)
    {
      if (depth == 0 && shown.root == YUT_FINAL
          && yut_bracket_get_number (bracket, YUT_THIRD_PLACE) > 0)
        add_game (self, bracket, 0, YUT_THIRD_PLACE);
      for (guint i = 0; i < 1U << depth; i++)
        add_game (self, bracket, (1U << depth) + i, (shown.root << depth) + i);
    }

  if (focused < MAX_SLOTS && self->games[focused] != NULL)
    gtk_widget_grab_focus (self->games[focused]);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
yut_bracket_view_set_narrow (YutBracketView *self, gboolean is_narrow)
{
  self->is_narrow = is_narrow;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
