#include "yut-lesson-tile.h"

#include "yut-accessible.h"
#include "yut-bindings.h"
#include "yut-lesson-progress.h"
#include "yut-picture.h"
#include "yut-piece-icon.h"
#include "yut-stars.h"
#include "yut-values.h"
#include "yut-widgets.h"

/* Of an em: the way between two tiles, which is dotted until it has been walked. */
#define WAY_LENGTH 1.6F
#define WAY_WIDTH 0.34F
#define N_DOTS 3

struct _YutLessonTile
{
  GtkButton parent_instance;

  GtkWidget *picture;

  YutLessonProgress *item;
  gboolean is_on_path;
};

G_DEFINE_FINAL_TYPE (YutLessonTile, yut_lesson_tile, GTK_TYPE_BUTTON)

enum
{
  PROP_ITEM = 1,
  PROP_ON_PATH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Setting a tooltip's text would ask the display server where the pointer is, once for each tile.
 */
static gboolean
yut_lesson_tile_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  g_autofree char *summary = NULL;

  g_object_get (YUT_LESSON_TILE (widget)->item, "summary", &summary, NULL);
  gtk_tooltip_set_text (tooltip, summary);

  return TRUE;
}

static void
yut_lesson_tile_constructed (GObject *object)
{
  YutLessonTile *self = YUT_LESSON_TILE (object);

  G_OBJECT_CLASS (yut_lesson_tile_parent_class)->constructed (object);

  const YutLessonInfo *info = yut_lesson_progress_get_info (self->item);
  g_autofree char *art = yut_lesson_dup_picture (info);

  g_object_set (self->picture, "art", art, NULL);
  yut_bind_accessible_label (self, self->item, "title");
  yut_bind_accessible_description (self, self->item, "description");
  yut_bind_style (self, "next", self->item, "next");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.lesson");
}

static gboolean
is_walked (gpointer self, guint stars)
{
  return stars > 0;
}

static void
draw_way (YutLessonTile *self, GtkSnapshot *snapshot, const graphene_rect_t *picture)
{
  static const GdkRGBA gold = { 0.96F, 0.76F, 0.24F, 1 };
  static const GdkRGBA faint = { 1, 1, 1, 0.3F };
  float em = (float) yut_widget_get_em (GTK_WIDGET (self));
  float width = WAY_WIDTH * em;
  float length = WAY_LENGTH * em;
  float left = picture->origin.x + picture->size.width;
  float top = picture->origin.y + (picture->size.height - width) / 2;
  guint stars;

  g_object_get (self->item, "stars", &stars, NULL);
  if (stars > 0)
    yut_snapshot_append_pill (
        snapshot, &GRAPHENE_RECT_INIT (left - width, top, length + width, width), &gold);
  for (int i = 0; i < N_DOTS && stars == 0; i++)
    yut_snapshot_append_pill (
        snapshot,
        &GRAPHENE_RECT_INIT (left + length * (i + 0.5) / N_DOTS - width / 2, top, width, width),
        &faint);
}

static void
yut_lesson_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  YutLessonTile *self = YUT_LESSON_TILE (widget);
  graphene_rect_t picture;

  if (self->is_on_path && gtk_widget_get_next_sibling (widget) != NULL
      && gtk_widget_compute_bounds (self->picture, widget, &picture))
    draw_way (self, snapshot, &picture);
  GTK_WIDGET_CLASS (yut_lesson_tile_parent_class)->snapshot (widget, snapshot);
}

static void
yut_lesson_tile_dispose (GObject *object)
{
  YutLessonTile *self = YUT_LESSON_TILE (object);

  g_clear_object (&self->item);

  G_OBJECT_CLASS (yut_lesson_tile_parent_class)->dispose (object);
}

static void
yut_lesson_tile_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutLessonTile *self = YUT_LESSON_TILE (object);

  switch (id)
    {
    case PROP_ITEM:
      g_value_set_object (value, self->item);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_lesson_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutLessonTile *self = YUT_LESSON_TILE (object);

  switch (id)
    {
    case PROP_ITEM:
      g_set_object (&self->item, g_value_get_object (value));
      g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_ON_PATH:
      self->is_on_path = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_lesson_tile_class_init (YutLessonTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_lesson_tile_dispose;
  object_class->constructed = yut_lesson_tile_constructed;
  object_class->get_property = yut_lesson_tile_get_property;
  object_class->set_property = yut_lesson_tile_set_property;
  widget_class->snapshot = yut_lesson_tile_snapshot;

  properties[PROP_ITEM] =
      g_param_spec_object ("item", NULL, NULL, YUT_TYPE_LESSON_PROGRESS, YUT_PARAM_CONSTRUCT);
  properties[PROP_ON_PATH] = g_param_spec_boolean ("on-path", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_PICTURE);
  g_type_ensure (YUT_TYPE_PIECE_ICON);
  g_type_ensure (YUT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/learn/course/yut-lesson-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, YutLessonTile, picture);
  gtk_widget_class_bind_template_callback (widget_class, is_walked);
  widget_class->query_tooltip = yut_lesson_tile_query_tooltip;
}

static void
yut_lesson_tile_init (YutLessonTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
yut_lesson_tile_new (gpointer item, gpointer is_on_path)
{
  return g_object_new (YUT_TYPE_LESSON_TILE, "item", item, "on-path", GPOINTER_TO_INT (is_on_path),
                       NULL);
}
