#include "yut-piece-icon.h"

#include "yut-pieces.h"
#include "yut-values.h"

struct _YutPieceIcon
{
  GtkWidget parent_instance;

  int side;
  gboolean is_horse;
};

G_DEFINE_FINAL_TYPE (YutPieceIcon, yut_piece_icon, GTK_TYPE_WIDGET)

enum
{
  PROP_SIDE = 1,
  PROP_HORSE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
yut_piece_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const YutPieceIcon *self = YUT_PIECE_ICON (widget);
  float width = (float) gtk_widget_get_width (widget);
  YutPiecePainter painter = { widget, self->is_horse, yut_art_round_size (width) };

  if (self->side != YUT_NO_SIDE)
    yut_pieces_draw (&painter, snapshot, self->side, 1, GRAPHENE_POINT_INIT (width / 2, width / 2),
                     width / painter.width);
}

static void
yut_piece_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutPieceIcon *self = YUT_PIECE_ICON (object);

  switch (id)
    {
    case PROP_SIDE:
      self->side = g_value_get_int (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    case PROP_HORSE:
      self->is_horse = g_value_get_boolean (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_piece_icon_class_init (YutPieceIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = yut_piece_icon_set_property;
  widget_class->snapshot = yut_piece_icon_snapshot;

  properties[PROP_SIDE] = g_param_spec_int ("side", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_WRITE);
  properties[PROP_HORSE] = g_param_spec_boolean ("horse", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "piece");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
yut_piece_icon_init (YutPieceIcon *self)
{
  self->side = YUT_NO_SIDE;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
