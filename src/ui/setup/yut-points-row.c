#include "yut-points-row.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-board-view.h"
#include "yut-expanders.h"
#include "yut-sentence.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutPointsRow
{
  AdwExpanderRow parent_instance;

  YutDraft *draft;
  YutOption option;
  /* Made when the row is first opened. */
  YutBoardView *board;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (YutPointsRow, yut_points_row, ADW_TYPE_EXPANDER_ROW)

static gboolean
is_for_traps (const YutPointsRow *self)
{
  return self->option == YUT_OPTION_TRAP;
}

static char *
describe (const YutPointsRow *self, const YutRules *rules)
{
  guint points = yut_rules_get_option (rules, self->option);
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;

  if (points == 0)
    return g_strdup (is_for_traps (self)
                         ? _ ("None. A piece that stops on one has to start again.")
                         : _ ("None. A piece that stops on it is joined by a waiting one."));

  first = yut_words_point (g_bit_nth_lsf (points, -1), rules);
  last = yut_words_point (g_bit_nth_msf (points, -1), rules);
  if (g_str_equal (first, last))
    /* Translators: %s is a point. */
    return yut_sentence (_ ("Placed: %s"), first);

  /* Translators: two points. */
  return yut_sentence (_ ("Placed: %1$s, and %2$s"), first, last);
}

static const char *
explain (const YutPointsRow *self, YutPlacing placing)
{
  switch (placing)
    {
    case YUT_PLACING_ON_START:
      return _ ("Start stays as it is. Choose another space.");
    case YUT_PLACING_ON_TRAP:
      return _ ("A trap is there already. Choose another space.");
    case YUT_PLACING_ON_TWIN:
      return _ ("That is the twin space. Choose another space.");
    case YUT_PLACING_TOO_MANY:
      return _ ("Two traps are the most. Press one to take it away.");
    case YUT_PLACING_PLACED:
    case YUT_PLACING_REMOVED:
      break;
    }

  return is_for_traps (self) ? _ ("Press one or two spaces. Press a trap to take it away.")
                             : _ ("Press a space. Press it again to take the twin away.");
}

static void
rules_changed_cb (YutPointsRow *self)
{
  const YutSetup *setup = yut_draft_get_setup (self->draft);
  g_autofree char *text = describe (self, &setup->rules);

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), text);
  if (self->board == NULL)
    return;

  yut_board_view_set_setup (self->board, setup);
  gtk_label_set_text (self->status, explain (self, YUT_PLACING_PLACED));
  gtk_widget_remove_css_class (GTK_WIDGET (self->status), "error");
}

static void
point_pressed_cb (YutPointsRow *self, guint point)
{
  YutPlacing placing = yut_draft_toggle_point (self->draft, self->option, point);
  gboolean is_refused = placing != YUT_PLACING_PLACED && placing != YUT_PLACING_REMOVED;

  gtk_label_set_text (self->status, explain (self, placing));
  yut_widget_set_style (GTK_WIDGET (self->status), "error", is_refused);
  yut_announce (self, is_refused ? explain (self, placing)
                                 : adw_expander_row_get_subtitle (ADW_EXPANDER_ROW (self)));
}

static void
add_board (YutPointsRow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->board =
      g_object_new (YUT_TYPE_BOARD_VIEW, "interactive", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
  self->status = GTK_LABEL (yut_label_new (NULL, "caption"));
  g_object_set (self->status, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_signal_connect_swapped (self->board, "point-pressed", G_CALLBACK (point_pressed_cb), self);

  gtk_widget_add_css_class (box, "placing");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->board));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->status));
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self),
                            g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                          "focusable", FALSE, NULL));
  rules_changed_cb (self);
}

static void
expanded_cb (YutPointsRow *self)
{
  if (self->board == NULL)
    add_board (self);
  yut_expander_row_reveal (ADW_EXPANDER_ROW (self));
}

static void
yut_points_row_dispose (GObject *object)
{
  g_clear_object (&YUT_POINTS_ROW (object)->draft);

  G_OBJECT_CLASS (yut_points_row_parent_class)->dispose (object);
}

static void
yut_points_row_class_init (YutPointsRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = yut_points_row_dispose;
}

static void
yut_points_row_init (YutPointsRow *self)
{
}

GtkWidget *
yut_points_row_new (YutDraft *draft, YutOption option)
{
  YutPointsRow *self =
      g_object_new (YUT_TYPE_POINTS_ROW, "title",
                    option == YUT_OPTION_TRAP ? _ ("Traps") : _ ("Twin Space"), NULL);

  self->draft = g_object_ref (draft);
  self->option = option;
  g_signal_connect (self, "notify::expanded", G_CALLBACK (expanded_cb), NULL);
  g_signal_connect_object (draft, "notify::rules-name", G_CALLBACK (rules_changed_cb), self,
                           G_CONNECT_SWAPPED);
  rules_changed_cb (self);

  return GTK_WIDGET (self);
}
