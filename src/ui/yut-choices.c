#include "yut-choices.h"

#include <glib/gi18n.h>

#include "yut-move-words.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutChoices
{
  GtkBox parent_instance;

  YutGame *game;
  GtkWidget *held_row;
  GtkWidget *held[YUT_N_HELD_THROWS];
  GtkBox *variant_row;
  YutMoveList variants;
};

G_DEFINE_FINAL_TYPE (YutChoices, yut_choices, GTK_TYPE_BOX)

static void
held_clicked_cb (gpointer data, guint result)
{
  yut_picker_select_throw (yut_game_get_picker (YUT_CHOICES (data)->game), result);
}

static void
variant_clicked_cb (gpointer data, guint index)
{
  YutChoices *self = data;

  yut_game_move (self->game, self->variants.moves[index]);
}

static void
variant_entered_cb (YutChoices *self, double x, double y, GtkEventController *controller)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);
  guint index = 0;

  /* Not for a button that merely appeared under a resting pointer. */
  if (gtk_event_controller_get_current_event_time (controller) == GDK_CURRENT_TIME)
    return;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  yut_picker_select (yut_game_get_picker (self->game), self->variants.moves[index]);
}

static void
update_held (YutChoices *self)
{
  const YutRecord *record = yut_game_get_record (self->game);
  const YutPosition *position = yut_record_get_position (record);
  YutPicker *picker = yut_game_get_picker (self->game);
  const YutMoveList *list = yut_picker_get_moves (picker);
  guint n_held = yut_position_count_held (position);

  gtk_widget_set_visible (self->held_row,
                          n_held > 1
                              || (n_held > 0 && yut_record_get_phase (record) == YUT_PHASE_THROW));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      guint count = position->held[result];
      g_autofree char *name = count > 1
                                  ? g_strdup_printf ("%s ×%u", yut_words_throw (result), count)
                                  : g_strdup (yut_words_throw (result));
      gboolean can_move = FALSE;

      for (guint i = 0; i < list->length; i++)
        can_move |= list->moves[i].result == result;

      gtk_button_set_label (GTK_BUTTON (self->held[result]), name);
      gtk_widget_set_visible (self->held[result], count > 0);
      gtk_widget_set_sensitive (self->held[result], can_move);
      yut_widget_set_style (self->held[result], "chosen",
                            can_move && yut_picker_get_shown (picker)->result == result);
    }
}

static gboolean
lists_equal (const YutMoveList *a, const YutMoveList *b)
{
  for (guint i = 0; i < a->length && a->length == b->length; i++)
    if (!yut_move_equal (a->moves[i], b->moves[i]))
      return FALSE;

  return a->length == b->length;
}

static void
fill_variants (YutChoices *self)
{
  const YutRecord *record = yut_game_get_record (self->game);
  const YutRules *rules = yut_record_get_rules (record);

  yut_box_clear (self->variant_row);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->variant_row),
                                  self->variants.length > 2 ? GTK_ORIENTATION_VERTICAL
                                                            : GTK_ORIENTATION_HORIZONTAL);

  for (guint i = 0; i < self->variants.length; i++)
    {
      YutEvent event =
          yut_event_for_move (yut_record_get_position (record), rules, self->variants.moves[i]);
      g_autofree char *label = yut_move_words_variant (&event, &self->variants, rules);
      GtkWidget *button = yut_button_new (label);
      GtkEventController *motion = gtk_event_controller_motion_new ();

      g_signal_connect_swapped (motion, "motion", G_CALLBACK (variant_entered_cb), self);
      gtk_widget_add_controller (button, motion);
      yut_button_connect_index (button, variant_clicked_cb, self, i);
      gtk_box_append (self->variant_row, button);
    }
}

static void
update_variants (YutChoices *self)
{
  YutPicker *picker = yut_game_get_picker (self->game);
  YutMoveList variants;
  GtkWidget *button;

  yut_picker_list_variants (picker, &variants);
  if (variants.length == 1)
    variants.length = 0;
  if (!lists_equal (&variants, &self->variants))
    {
      self->variants = variants;
      fill_variants (self);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->variant_row), variants.length > 0);
  button = gtk_widget_get_first_child (GTK_WIDGET (self->variant_row));
  for (guint i = 0; i < variants.length; i++, button = gtk_widget_get_next_sibling (button))
    yut_widget_set_style (button, "chosen",
                          yut_move_equal (variants.moves[i], *yut_picker_get_shown (picker)));
}

static void
yut_choices_class_init (YutChoicesClass *klass)
{
}

static void
yut_choices_init (YutChoices *self)
{
  GtkWidget *heading = gtk_label_new (_ ("Held"));

  self->held_row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_widget_add_css_class (self->held_row, "held");
  gtk_widget_add_css_class (heading, "dim-label");
  gtk_box_append (GTK_BOX (self->held_row), heading);
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      g_autofree char *steps = yut_words_steps (result);

      self->held[result] = yut_button_new ("");
      gtk_widget_set_tooltip_text (self->held[result], steps);
      gtk_widget_set_hexpand (self->held[result], TRUE);
      yut_button_connect_index (self->held[result], held_clicked_cb, self, result);
      gtk_box_append (GTK_BOX (self->held_row), self->held[result]);
    }

  self->variant_row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), self->held_row);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->variant_row));
}

YutChoices *
yut_choices_new (YutGame *game)
{
  YutChoices *self =
      g_object_new (YUT_TYPE_CHOICES, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->game = game;
  return self;
}

void
yut_choices_update (YutChoices *self)
{
  update_held (self);
  update_variants (self);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          gtk_widget_get_visible (self->held_row) || self->variants.length > 0);
}
