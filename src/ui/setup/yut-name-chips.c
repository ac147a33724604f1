#include "yut-name-chips.h"

#include "yut-names.h"

#define WIDEST_NAME 8
#define MOST_IN_A_LINE 8

struct _YutNameChips
{
  AdwBin parent_instance;

  GSettings *settings;
  YutLineup *lineup;
};

G_DEFINE_FINAL_TYPE (YutNameChips, yut_name_chips, ADW_TYPE_BIN)

static void
show_playing (GtkToggleButton *chip, YutLineup *lineup)
{
  gtk_toggle_button_set_active (
      chip, yut_lineup_find (lineup, gtk_button_get_label (GTK_BUTTON (chip))) != NULL);
}

static void
clicked_cb (GtkToggleButton *chip, YutLineup *lineup)
{
  const char *name = gtk_button_get_label (GTK_BUTTON (chip));
  YutMember *member = yut_lineup_find (lineup, name);

  if (member != NULL)
    yut_lineup_remove (lineup, member);
  else
    yut_lineup_add_name (lineup, name);
  show_playing (chip, lineup);
}

static GtkWidget *
make_chip (YutNameChips *self, const char *name)
{
  GtkWidget *chip = gtk_toggle_button_new_with_label (name);

  g_object_set (gtk_button_get_child (GTK_BUTTON (chip)), "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", WIDEST_NAME, NULL);
  gtk_widget_set_tooltip_text (chip, name);
  show_playing (GTK_TOGGLE_BUTTON (chip), self->lineup);
  g_signal_connect_object (chip, "clicked", G_CALLBACK (clicked_cb), self->lineup, 0);
  g_signal_connect_object (self->lineup, "changed", G_CALLBACK (show_playing), chip,
                           G_CONNECT_SWAPPED);

  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", chip, "focusable", FALSE, NULL);
}

static void
list_names (YutNameChips *self)
{
  g_auto (GStrv) names = g_settings_get_strv (self->settings, YUT_KNOWN_NAMES_KEY);
  GtkFlowBox *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "max-children-per-line", MOST_IN_A_LINE, "homogeneous", TRUE,
                                  "row-spacing", 6, "column-spacing", 6, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    gtk_flow_box_append (box, make_chip (self, names[i]));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (self), names[0] != NULL);
}

static void
yut_name_chips_dispose (GObject *object)
{
  YutNameChips *self = YUT_NAME_CHIPS (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->lineup);

  G_OBJECT_CLASS (yut_name_chips_parent_class)->dispose (object);
}

static void
yut_name_chips_class_init (YutNameChipsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = yut_name_chips_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chips");
}

static void
yut_name_chips_init (YutNameChips *self)
{
}

GtkWidget *
yut_name_chips_new (GSettings *settings, YutLineup *lineup)
{
  YutNameChips *self = g_object_new (YUT_TYPE_NAME_CHIPS, NULL);

  self->settings = g_object_ref (settings);
  self->lineup = g_object_ref (lineup);
  g_signal_connect_object (settings, "changed::" YUT_KNOWN_NAMES_KEY, G_CALLBACK (list_names), self,
                           G_CONNECT_SWAPPED);
  list_names (self);

  return GTK_WIDGET (self);
}
