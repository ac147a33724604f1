#include "yut-result-pad.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-sticks-view.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define WIDE_COLUMNS 4

struct _YutResultPad
{
  GtkGrid parent_instance;

  GtkWidget *change_button;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (YutResultPad, yut_result_pad, GTK_TYPE_GRID)

enum
{
  PROP_SETUP = 1,
  PROP_LAST_ENTRY,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
arrange (YutResultPad *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  int columns = self->is_narrow ? G_MAXINT : WIDE_COLUMNS;
  int index = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child), index++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", index % columns,
                  "row", index / columns, "column-span",
                  child == self->change_button && !self->is_narrow ? columns - index % columns : 1,
                  NULL);
}

static void
append_result (YutResultPad *self, const YutRules *rules, YutThrow result)
{
  YutFall fall = { .sticks = yut_sticks_showing (result, rules, 0) };
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE,
                                    "tooltip-text", yut_words_throw_meaning (result), NULL);

  gtk_box_append (GTK_BOX (content),
                  result == YUT_THROW_NAK
                      ? yut_throw_icon_new (result)
                      : g_object_new (YUT_TYPE_STICKS_VIEW, "rules", rules, "fall", &fall, "halign",
                                      GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", yut_words_throw (result), "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL));
  yut_widget_set_accessible_label (button, yut_words_throw (result));
  yut_actionable_set_number (button, "game.result", result);
  gtk_widget_insert_before (button, GTK_WIDGET (self), self->change_button);
}

static void
set_setup (YutResultPad *self, const YutSetup *setup)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != self->change_button)
    gtk_grid_remove (GTK_GRID (self), child);
  gtk_widget_set_visible (GTK_WIDGET (self), setup->real_sticks);
  if (!setup->real_sticks)
    return;

  for (YutThrow result = YUT_THROW_DO; result <= YUT_THROW_MO; result++)
    append_result (self, &setup->rules, result);
  if (setup->rules.backdo)
    append_result (self, &setup->rules, YUT_THROW_BACKDO);
  append_result (self, &setup->rules, YUT_THROW_NAK);
  arrange (self);
}

static void
set_last_entry (YutResultPad *self, int result)
{
  /* Translators: a button that takes back a throw that was entered by mistake. */
  g_autofree char *label = result >= 0 ? yut_sentence (_ ("Change %s"), yut_words_throw (result))
                                       : g_strdup (_ ("Change"));

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->change_button))), label);
  yut_widget_set_accessible_label (self->change_button, label);
  gtk_widget_set_sensitive (self->change_button, result >= 0);
}

static void
change_cb (GtkWidget *button)
{
  gtk_widget_activate_action (button, "game.undo", NULL);
}

static void
yut_result_pad_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  YutResultPad *self = YUT_RESULT_PAD (object);

  switch (id)
    {
    case PROP_SETUP:
      set_setup (self, g_value_get_boxed (value));
      break;
    case PROP_LAST_ENTRY:
      set_last_entry (self, g_value_get_int (value));
      break;
    case PROP_NARROW:
      self->is_narrow = g_value_get_boolean (value);
      arrange (self);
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

  object_class->set_property = yut_result_pad_set_property;

  properties[PROP_SETUP] =
      g_param_spec_boxed ("setup", NULL, NULL, YUT_TYPE_SETUP, YUT_PARAM_WRITE);
  properties[PROP_LAST_ENTRY] =
      g_param_spec_int ("last-entry", NULL, NULL, -1, G_MAXINT, -1, YUT_PARAM_WRITE);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "results");
}

static void
yut_result_pad_init (YutResultPad *self)
{
  self->change_button = yut_button_new ("");
  gtk_widget_add_css_class (self->change_button, "change");
  g_signal_connect (self->change_button, "clicked", G_CALLBACK (change_cb), NULL);
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_attach (GTK_GRID (self), self->change_button, 0, 0, 1, 1);
}
