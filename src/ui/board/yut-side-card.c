#include "yut-side-card.h"

#include <glib/gi18n.h>

#include "yut-pieces.h"
#include "yut-position-words.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* Of the tray's width. */
#define YARD_SHARE 0.56F
#define HOME_SHARE 0.41F

/* Of the tray's height. Pieces that would be smaller are counted instead. */
#define SMALLEST_PIECE 0.62F
#define HOME_PIECE 0.74F

#define PITCH 1.04F

struct _YutSideCard
{
  GtkButton parent_instance;

  GtkBox *box;
  GtkWidget *heading;
  GtkWidget *places;
  GtkLabel *name;
  GtkLabel *level;
  GtkWidget *computer_icon;
  GtkWidget *tray;
  GtkLabel *home_label;

  YutSetup setup;
  guint index;
  YutSide side;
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

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/board/yut-side-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, box);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, heading);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, places);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, name);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, level);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, computer_icon);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, tray);
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, home_label);
}

static void
yut_side_card_init (YutSideCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
yut_side_card_set_side (YutSideCard *self, const YutSetup *setup, guint side)
{
  g_autofree char *name = yut_words_player (setup, side);
  g_autofree char *partner =
      setup->rules.teams ? yut_words_player (setup, side + setup->n_sides) : NULL;
  g_autofree char *names = g_strjoin (" · ", name, partner, NULL);
  YutPlayerKind level =
      MAX (setup->kinds[side], setup->kinds[partner != NULL ? side + setup->n_sides : side]);
  /* Translators: %s is a level, such as Beginner. */
  g_autofree char *computer = g_strdup_printf (_ ("Computer: %s"), yut_words_player_kind (level));

  yut_setup_clear (&self->setup);
  yut_setup_init_copy (&self->setup, setup);
  self->index = side;
  gtk_label_set_text (self->name, names);
  gtk_label_set_text (self->level, level != YUT_PLAYER_PERSON && setup->n_sides == 2
                                       ? yut_words_player_kind (level)
                                       : "");
  gtk_widget_set_tooltip_text (self->computer_icon, level != YUT_PLAYER_PERSON ? computer : NULL);
  yut_side_style (GTK_WIDGET (self), (int) side);
}

void
yut_side_card_show (YutSideCard *self, const YutPosition *position)
{
  const YutSide *side = &position->sides[self->index];
  g_autofree char *home =
      g_strdup_printf (_ ("Home %u/%u"), (guint) side->home, yut_side_count_pieces (side));
  g_autofree char *spoken = yut_position_words_side (position, &self->setup, self->index);

  self->side = *side;
  self->n_leaving = 0;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), spoken);
  gtk_label_set_text (self->home_label, home);
  yut_widget_set_accessible_label (GTK_WIDGET (self), spoken);
  yut_widget_set_style (GTK_WIDGET (self), "to-play", yut_position_side (position) == self->index);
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
yut_side_card_set_inline (YutSideCard *self, gboolean is_inline)
{
  g_object_set (self->box, "orientation",
                is_inline ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  gtk_label_set_max_width_chars (self->name, is_inline ? 1 : -1);
  gtk_widget_set_hexpand (self->heading, FALSE);
  yut_widget_set_style (GTK_WIDGET (self), "inline", is_inline);

  /* Three or four cards in a row have room for their names alone. */
  gtk_widget_set_visible (self->computer_icon, gtk_widget_get_has_tooltip (self->computer_icon)
                                                   && (is_inline || self->setup.n_sides == 2));
}

void
yut_side_card_set_captioned (YutSideCard *self, gboolean is_captioned)
{
  gtk_widget_set_visible (self->places, is_captioned);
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
