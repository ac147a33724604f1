#include "yut-side-card.h"

#include <glib/gi18n.h>

#include "yut-pieces.h"
#include "yut-position-words.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutSideCard
{
  GtkButton parent_instance;

  GtkLabel *name;
  GtkWidget *computer_icon;
  GtkWidget *tray;
  GtkLabel *home_label;

  YutSetup setup;
  guint index;
  YutSide side;
  gboolean can_enter;
};

G_DEFINE_FINAL_TYPE (YutSideCard, yut_side_card, GTK_TYPE_BUTTON)

static void
draw_ring (GtkSnapshot *snapshot,
           graphene_point_t centre,
           float radius,
           float width,
           const GdkRGBA *colour)
{
  GskRoundedRect ring;

  gsk_rounded_rect_init_from_rect (
      &ring, &GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
      radius);
  gtk_snapshot_append_border (snapshot, &ring, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ *colour, *colour, *colour, *colour });
}

/* The yard takes the left of the tray and home the right; each shrinks to stay in its part. */
static void
draw_tray (YutSideCard *self, GtkSnapshot *snapshot, const graphene_rect_t *tray)
{
  float total = (float) MAX (yut_side_count_pieces (&self->side), 2);
  float yard_width = tray->size.width * 0.54F;
  float piece = fminf (tray->size.height, yard_width / 2);
  float pitch = fminf (piece * 1.05F, (yard_width - piece) / (total - 1));
  float slot = fminf (piece * 0.85F, tray->size.width * 0.42F / total);
  float y = tray->origin.y + tray->size.height / 2;
  YutPiecePainter painter = { GTK_WIDGET (self), yut_words_say_horses (&self->setup.rules), piece };

  yut_pieces_prepare (&painter, self->index);
  for (guint i = 0; i < self->side.yard; i++)
    {
      graphene_point_t centre =
          GRAPHENE_POINT_INIT (tray->origin.x + piece / 2 + pitch * (float) i, y);

      if (self->can_enter && i + 1 == self->side.yard)
        draw_ring (snapshot, centre, piece * 0.57F, piece * 0.3F,
                   &(GdkRGBA){ 1, 0.72F, 0.08F, 0.9F });
      yut_pieces_draw (&painter, snapshot, self->index, 1, centre, 1);
    }

  for (guint i = 0, count = yut_side_count_pieces (&self->side); i < count; i++)
    {
      graphene_point_t centre =
          GRAPHENE_POINT_INIT (tray->origin.x + tray->size.width - slot * (count - i - 0.5), y);

      if (i < self->side.home)
        yut_pieces_draw (&painter, snapshot, self->index, 1, centre, slot / piece);
      else
        draw_ring (snapshot, centre, slot * 0.38F, 1.5F, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.8F });
    }
}

static void
yut_side_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutSideCard *self = YUT_SIDE_CARD (widget);
  graphene_rect_t tray;
  graphene_point_t origin;

  GTK_WIDGET_CLASS (yut_side_card_parent_class)->snapshot (widget, snapshot);

  if (gtk_widget_compute_point (self->tray, widget, graphene_point_zero (), &origin))
    {
      tray = GRAPHENE_RECT_INIT (origin.x, origin.y, gtk_widget_get_width (self->tray),
                                 gtk_widget_get_height (self->tray));
      draw_tray (self, snapshot, &tray);
    }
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
  gtk_widget_class_bind_template_child (widget_class, YutSideCard, name);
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
  g_autofree char *name = yut_words_seat (setup, side);
  g_autofree char *partner =
      setup->rules.teams ? yut_words_seat (setup, side + setup->n_sides) : NULL;
  g_autofree char *names = g_strjoin (" · ", name, partner, NULL);
  YutPlayerKind level =
      MAX (setup->kinds[side], setup->kinds[partner != NULL ? side + setup->n_sides : side]);
  /* Translators: %s is a level, such as Beginner. */
  g_autofree char *computer = g_strdup_printf (_ ("Computer: %s"), yut_words_player_kind (level));

  yut_setup_clear (&self->setup);
  yut_setup_init_copy (&self->setup, setup);
  self->index = side;
  gtk_label_set_text (self->name, names);
  gtk_widget_set_visible (self->computer_icon, level != YUT_PLAYER_PERSON);
  gtk_widget_set_tooltip_text (self->computer_icon, computer);
  yut_side_style (GTK_WIDGET (self), (int) side);
  yut_widget_set_style (GTK_WIDGET (self), "crowded", setup->n_sides > 2);
}

void
yut_side_card_show (YutSideCard *self, const YutPosition *position)
{
  const YutSide *side = &position->sides[self->index];
  g_autofree char *home =
      g_strdup_printf (_ ("Home %u/%u"), (guint) side->home, yut_side_count_pieces (side));
  g_autofree char *spoken = yut_position_words_side (position, &self->setup, self->index);

  self->side = *side;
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
