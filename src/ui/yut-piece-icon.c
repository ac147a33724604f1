#include "yut-piece-icon.h"

#include "yut-pieces.h"

struct _YutPieceIcon
{
  GtkWidget parent_instance;

  YutPiecePainter painter;
  guint side;
};

G_DEFINE_FINAL_TYPE (YutPieceIcon, yut_piece_icon, GTK_TYPE_WIDGET)

static void
yut_piece_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutPieceIcon *self = YUT_PIECE_ICON (widget);

  self->painter.width = (float) gtk_widget_get_width (widget);
  yut_pieces_draw (&self->painter, snapshot, self->side, 1,
                   GRAPHENE_POINT_INIT (self->painter.width / 2, self->painter.width / 2), 1);
}

static void
yut_piece_icon_dispose (GObject *object)
{
  g_clear_pointer (&YUT_PIECE_ICON (object)->painter.art, yut_art_free);

  G_OBJECT_CLASS (yut_piece_icon_parent_class)->dispose (object);
}

static void
yut_piece_icon_class_init (YutPieceIconClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = yut_piece_icon_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = yut_piece_icon_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "piece");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_piece_icon_init (YutPieceIcon *self)
{
  self->painter.widget = GTK_WIDGET (self);
  self->painter.art = yut_art_new (GTK_WIDGET (self));
}

GtkWidget *
yut_piece_icon_new (guint side, gboolean is_horse)
{
  YutPieceIcon *self = g_object_new (YUT_TYPE_PIECE_ICON, "halign", GTK_ALIGN_CENTER, "valign",
                                     GTK_ALIGN_CENTER, NULL);

  self->side = side;
  self->painter.horses = is_horse;
  return GTK_WIDGET (self);
}
