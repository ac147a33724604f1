#include "yut-lesson-tile.h"

#include "yut-bindings.h"
#include "yut-lesson-picture.h"
#include "yut-lesson-progress.h"
#include "yut-stars.h"

struct _YutLessonTile
{
  GtkButton parent_instance;

  YutLessonProgress *item;
};

G_DEFINE_FINAL_TYPE (YutLessonTile, yut_lesson_tile, GTK_TYPE_BUTTON)

enum
{
  PROP_ITEM = 1,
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

  yut_bind_accessible_label (self, self->item, "title");
  yut_bind_accessible_description (self, self->item, "description");
  yut_bind_style (self, "next", self->item, "next");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.lesson");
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
      self->item = g_value_dup_object (value);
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

  object_class->constructed = yut_lesson_tile_constructed;
  object_class->dispose = yut_lesson_tile_dispose;
  object_class->get_property = yut_lesson_tile_get_property;
  object_class->set_property = yut_lesson_tile_set_property;
  widget_class->query_tooltip = yut_lesson_tile_query_tooltip;

  properties[PROP_ITEM] =
      g_param_spec_object ("item", NULL, NULL, YUT_TYPE_LESSON_PROGRESS, YUT_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (YUT_TYPE_LESSON_PICTURE);
  g_type_ensure (YUT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/learn/yut-lesson-tile.ui");
  yut_widget_class_bind_closures (widget_class);
}

static void
yut_lesson_tile_init (YutLessonTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
