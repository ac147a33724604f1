#include "yut-side-card.h"

#include <glib/gi18n.h>

#include "yut-member-strip.h"
#include "yut-pieces.h"
#include "yut-position-words.h"
#include "yut-score-words.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* Of the tray's width. */
#define YARD_SHARE 0.56F
#define HOME_SHARE 0.41F

/* Of the tray's height. Pieces that would be smaller are counted instead. */
#define SMALLEST_PIECE 0.62F
#define HOME_PIECE 0.74F

#define PITCH 1.04F

/* Of the tray's height. */
#define MEDAL_WIDTH 2.0F
#define MEDAL_TEXT 0.66F

struct _YutSideCard
{
  GtkButton parent_instance;

  YutMemberStrip *members;
  GtkWidget *heading;
  GtkLabel *name;
  GtkLabel *level;
  GtkLabel *wins;
  GtkWidget *tray;

  YutSetup setup;
  guint index;
  YutSide side;
  guint rank;
  gboolean can_enter;
  guint n_leaving;
};

G_DEFINE_FINAL_TYPE (YutSideCard, yut_side_card, GTK_TYPE_BUTTON)

static float
count_slots (const YutSideCard *self)
{
  return (float) MAX (yut_side_count_pieces (&self->side), 1);
}

static float
find_piece_width (const YutSideCard *self, YutPoint place)
{
  float height = (float) gtk_widget_get_height (self->tray);
  float room = (float) gtk_widget_get_width (self->tray) / count_slots (self) / PITCH;

  return place == YUT_YARD ? fminf (height, room * YARD_SHARE)
                           : fminf (height * HOME_PIECE, room * HOME_SHARE);
}

static gboolean
is_counted (const YutSideCard *self)
{
  return find_piece_width (self, YUT_YARD)
         < SMALLEST_PIECE * (float) gtk_widget_get_height (self->tray);
}

/* The yard fills the tray from its left, and home ends at its right. */
static graphene_rect_t
get_slot (const YutSideCard *self, YutPoint place, guint index)
{
  float width = (float) gtk_widget_get_width (self->tray);
  float height = (float) gtk_widget_get_height (self->tray);
  float piece = is_counted (self) ? fminf (height, width / 2) : find_piece_width (self, place);
  float x = place == YUT_YARD ? piece * PITCH * (float) index
                              : width - piece * PITCH * (count_slots (self) - (float) index);

  if (is_counted (self))
    x = place == YUT_YARD ? 0 : width - piece;

  return GRAPHENE_RECT_INIT (x, (height - piece) / 2, piece, piece);
}

static void
draw_disc (GtkSnapshot *snapshot, graphene_rect_t slot, float scale, const GdkRGBA *colour)
{
  float inset = slot.size.width * (1 - scale) / 2;

  yut_snapshot_append_pill (snapshot, graphene_rect_inset (&slot, inset, inset), colour);
}

static void
draw_place (YutSideCard *self,
            GtkSnapshot *snapshot,
            const YutPiecePainter *painter,
            YutPoint place,
            guint count)
{
  static const GdkRGBA hollow = { 0, 0, 0, 0.24F };
  static const GdkRGBA glow = { 0.96F, 0.76F, 0.24F, 0.95F };
  guint n_slots = is_counted (self) ? 1 : yut_side_count_pieces (&self->side);

  for (guint i = 0; i < n_slots; i++)
    {
      graphene_rect_t slot = get_slot (self, place, i);
      graphene_point_t centre;

      graphene_rect_get_center (&slot, &centre);
      if (place == YUT_YARD && self->can_enter && self->n_leaving == 0
          && i + 1 == MIN (count, n_slots))
        draw_disc (snapshot, slot, 1.16F, &glow);
      if (place == YUT_HOME)
        draw_disc (snapshot, slot, i < count ? 1.1F : 0.8F, &hollow);
      if (i < count)
        yut_pieces_draw (painter, snapshot, self->index, is_counted (self) ? count : 1, centre,
                         slot.size.width / painter->width);
    }
}

/* It lies where the yard was. */
static void
draw_medal (YutSideCard *self, GtkSnapshot *snapshot)
{
  static const GdkRGBA metals[] = { { 0.96F, 0.76F, 0.24F, 1 },
                                    { 0.84F, 0.87F, 0.9F, 1 },
                                    { 0.87F, 0.62F, 0.42F, 1 } };
  static const GdkRGBA ink = { 0.2F, 0.15F, 0.11F, 1 };
  graphene_rect_t plate = get_slot (self, YUT_YARD, 0);
  const char digit[] = { (char) ('0' + self->rank), '\0' };
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle text;

  if (!is_counted (self))
    plate = GRAPHENE_RECT_INIT (0, 0,
                                fminf (MEDAL_WIDTH * (float) gtk_widget_get_height (self->tray),
                                       YARD_SHARE * (float) gtk_widget_get_width (self->tray)),
                                gtk_widget_get_height (self->tray));
  layout = yut_pieces_layout_text (GTK_WIDGET (self),
                                   is_counted (self) ? digit : yut_score_words_place (self->rank),
                                   MEDAL_TEXT * plate.size.height);
  pango_layout_get_pixel_extents (layout, &text, NULL);

  yut_snapshot_append_pill (snapshot, &plate, &metals[MIN (self->rank, G_N_ELEMENTS (metals)) - 1]);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (
          round ((plate.size.width - (float) text.width) / 2.0 - text.x),
          round (plate.origin.y + (plate.size.height - (float) text.height) / 2.0 - text.y)));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
}

static void
yut_side_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutSideCard *self = YUT_SIDE_CARD (widget);
  YutPiecePainter painter = { widget, yut_words_say_horses (&self->setup.rules),
                              (float) gtk_widget_get_height (self->tray) };
  graphene_point_t origin;

  GTK_WIDGET_CLASS (yut_side_card_parent_class)->snapshot (widget, snapshot);

  if (painter.width == 0
      || !gtk_widget_compute_point (self->tray, widget, graphene_point_zero (), &origin))
    return;

  yut_pieces_prepare (&painter, self->index);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &origin);
  draw_place (self, snapshot, &painter, YUT_YARD,
              self->side.yard - MIN (self->n_leaving, self->side.yard));
  draw_place (self, snapshot, &painter, YUT_HOME, self->side.home);
  if (self->rank > 0 && yut_side_has_won (&self->side))
    draw_medal (self, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
yut_side_card_dispose (GObject *object)
{
  yut_setup_clear (&YUT_SIDE_CARD (object)->setup);

  G_OBJECT_CLASS (yut_side_card_parent_class)->dispose (object);
}

static void
yut_side_card_class_init (YutSideCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_side_card_dispose;
  widget_class->snapshot = yut_side_card_snapshot;

  g_type_ensure (YUT_TYPE_MEMBER_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/board/yut-side-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, heading);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, name);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, level);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, tray);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, wins);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, members);
}

static void
yut_side_card_init (YutSideCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The strongest computer among the members, if any. */
static YutPlayerKind
find_level (const YutSetup *setup, guint side)
{
  YutPlayerKind level = YUT_PLAYER_PERSON;

  for (guint member = 0; member < yut_setup_count_members (setup, side); member++)
    level = MAX (level, setup->kinds[yut_setup_player (setup, side, member)]);

  return level;
}

void
yut_side_card_set_side (YutSideCard *self, const YutSetup *setup, const YutCast *cast, guint side)
{
  g_autofree char *name = yut_words_side (setup, side);
  YutPlayerKind level = find_level (setup, side);
  gboolean is_here = yut_setup_is_side_here (setup, side);

  yut_setup_clear (&self->setup);
  yut_setup_init_copy (&self->setup, setup);
  self->index = side;

  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->level, is_here ? yut_words_player_kind (level) : _ ("Away"));
  gtk_widget_set_visible (GTK_WIDGET (self->level), level != YUT_PLAYER_PERSON || !is_here);
  yut_member_strip_set_side (self->members, setup, cast, side);
  yut_side_style (GTK_WIDGET (self), (int) side);
}

/* A side's pieces, and then its place or the order in which its members will throw. */
static char *
describe (const YutSideCard *self, const YutPosition *position, const YutStandings *standings)
{
  const YutSetup *setup = &self->setup;
  guint count = yut_setup_count_members (setup, self->index);
  g_autofree char *pieces = yut_position_words_side (position, setup, self->index);
  g_autofree char *name = yut_words_side (setup, self->index);
  g_autofree char *more = NULL;

  if (self->rank > 0)
    more = yut_score_words_placed (name, self->rank);
  else if (count > 1 && standings != NULL)
    more = yut_position_words_order (setup, self->index, standings->members[self->index]);

  return g_strjoin (" ", pieces, more, NULL);
}

void
yut_side_card_show (YutSideCard *self,
                    const YutPosition *position,
                    const YutStandings *standings,
                    YutMood mood)
{
  g_autofree char *spoken = NULL;
  gboolean is_playing;

  self->side = position->sides[self->index];
  self->n_leaving = 0;
  self->rank = standings != NULL ? standings->places[self->index] : 0;
  is_playing = yut_position_side (position) == self->index && self->rank == 0;
  yut_member_strip_show (self->members, standings != NULL ? standings->members[self->index] : 0,
                         is_playing, mood);

  gtk_widget_set_visible (GTK_WIDGET (self->wins),
                          standings != NULL && standings->match.kind != YUT_MATCH_ONE_GAME
                              && gtk_widget_get_visible (self->heading));
  if (standings != NULL)
    {
      g_autofree char *wins = yut_score_words_wins (standings->match.wins[self->index]);

      gtk_label_set_text (self->wins, wins);
    }

  spoken = describe (self, position, standings);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), spoken);
  yut_widget_set_accessible_label (GTK_WIDGET (self), spoken);
  yut_widget_set_style (GTK_WIDGET (self), "to-play", is_playing);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_side_card_set_can_enter (YutSideCard *self, gboolean can_enter)
{
  self->can_enter = can_enter;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_side_card_set_leaving (YutSideCard *self, guint count)
{
  self->n_leaving = count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
yut_side_card_set_named (YutSideCard *self, gboolean is_named)
{
  gtk_widget_set_visible (self->heading, is_named);
  gtk_widget_set_hexpand (self->tray, !is_named);
}

gboolean
yut_side_card_find_slot (
    YutSideCard *self, YutPoint place, guint index, GtkWidget *target, graphene_rect_t *slot)
{
  graphene_rect_t own = get_slot (self, place, index);

  slot->size = own.size;

  return gtk_widget_get_mapped (self->tray)
         && gtk_widget_compute_point (self->tray, target, &own.origin, &slot->origin);
}
