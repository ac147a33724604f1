#include "yut-result-pad.h"

#include "yut-bindings.h"
#include "yut-game.h"
#include "yut-sticks-view.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* The first row has three buttons, and the second three or four. */
#define WIDTH 12
#define FIRST_ROW 3

struct _YutResultPad
{
  GtkGrid parent_instance;

  YutGame *game;
  GtkWidget *buttons[YUT_N_THROWS];
};

G_DEFINE_FINAL_TYPE (YutResultPad, yut_result_pad, GTK_TYPE_GRID)

enum
{
  PROP_GAME = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
make_button (const YutRules *rules, YutThrow result)
{
  YutFall fall = { .sticks = yut_sticks_showing (result, rules, 0) };
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *picture = result == YUT_THROW_NAK ? yut_throw_icon_new (result)
                                               : g_object_new (YUT_TYPE_STICKS_VIEW, "rules", rules,
                                                               "fall", &fall, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE,
                                    "tooltip-text", yut_words_throw_meaning (result), NULL);

  gtk_widget_set_vexpand (picture, TRUE);
  gtk_box_append (content, picture);
  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "label", yut_words_throw (result),
                                         "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  yut_widget_set_accessible_label (button, yut_words_throw (result));
  yut_actionable_set_number (button, "game.result", result);

  return button;
}

static void
show_results (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  static const YutThrow order[] = { YUT_THROW_DO, YUT_THROW_GAE,    YUT_THROW_GEOL, YUT_THROW_YUT,
                                    YUT_THROW_MO, YUT_THROW_BACKDO, YUT_THROW_NAK };
  YutResultPad *self = YUT_RESULT_PAD (widget);
  const YutSetup *setup = g_value_get_boxed (value);
  int place = 0;

  yut_widget_remove_children (widget);
  memset (self->buttons, 0, sizeof self->buttons);
  for (guint i = 0; i < G_N_ELEMENTS (order) && setup->real_sticks; i++)
    if (order[i] != YUT_THROW_BACKDO || setup->rules.backdo)
      {
        int span = WIDTH / (i >= FIRST_ROW && setup->rules.backdo ? FIRST_ROW + 1 : FIRST_ROW);

        self->buttons[order[i]] = make_button (&setup->rules, order[i]);
        gtk_grid_attach (GTK_GRID (self), self->buttons[order[i]], place % WIDTH, place / WIDTH,
                         span, 1);
        place += span;
      }
}

static void
light (GtkWidget *widget, const GValue *lit, gconstpointer data)
{
  YutResultPad *self = YUT_RESULT_PAD (widget);

  for (int result = 0; result < YUT_N_THROWS; result++)
    if (self->buttons[result] != NULL)
      yut_widget_set_style (self->buttons[result], "lit", result == g_value_get_int (lit));
}

static void
yut_result_pad_dispose (GObject *object)
{
  YutResultPad *self = YUT_RESULT_PAD (object);

  g_clear_object (&self->game);

  G_OBJECT_CLASS (yut_result_pad_parent_class)->dispose (object);
}

static void
yut_result_pad_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutResultPad *self = YUT_RESULT_PAD (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_result_pad_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutResultPad *self = YUT_RESULT_PAD (object);

  switch (id)
    {
    case PROP_GAME:
      if (g_set_object (&self->game, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_result_pad_class_init (YutResultPadClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_result_pad_dispose;
  object_class->get_property = yut_result_pad_get_property;
  object_class->set_property = yut_result_pad_set_property;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "results");
}

static void
yut_result_pad_init (YutResultPad *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  yut_follow (self, self, "game.setup", show_results, NULL);
  yut_follow (self, self, "game.lit-result", light, NULL);
}
