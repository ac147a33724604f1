#include "yut-tournament-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bracket-view.h"
#include "yut-bracket-words.h"
#include "yut-dialogs.h"
#include "yut-ending-words.h"
#include "yut-entry-form.h"
#include "yut-faces.h"
#include "yut-fixture-dialog.h"
#include "yut-name.h"
#include "yut-picture.h"
#include "yut-score-words.h"
#include "yut-sentence.h"
#include "yut-sound.h"
#include "yut-team-name-dialog.h"
#include "yut-widgets.h"
#include "yut-zoom.h"

#define LONGEST_UNBROKEN 24

struct _YutTournamentPage
{
  YutPage parent_instance;

  GtkWidget *tools;
  GtkStack *stack;
  AdwBin *form;
  GtkWidget *banner;
  GtkLabel *next_game;
  GtkLabel *pairing;
  GtkLabel *after;
  GtkWidget *next_buttons;
  GtkWidget *enter_button;
  GtkWidget *play_button;
  GtkWidget *champions_button;
  GtkWidget *parts;
  YutBracketView *view;
  GtkBox *faces;
  GtkLabel *champions;
  GtkLabel *members;
  GtkLabel *runners_up;
  GtkWidget *table_button;
  GtkLabel *problem;

  guint part;
  /* The game that was next when the table last followed it. */
  int next;
  gboolean shows_table;
};

G_DEFINE_FINAL_TYPE (YutTournamentPage, yut_tournament_page, YUT_TYPE_PAGE)

static YutTournament *
get_tournament (gpointer page)
{
  return yut_session_get_tournament (yut_page_get_session (page));
}

static const YutBracket *
get_bracket (gpointer page)
{
  return yut_tournament_get_bracket (get_tournament (page));
}

static void
arrange (GtkWidget *widget, const GValue *narrow, gconstpointer data)
{
  YutTournamentPage *self = YUT_TOURNAMENT_PAGE (widget);

  yut_bracket_view_set_narrow (self->view, g_value_get_boolean (narrow));
  g_object_set (
      self->banner, "orientation",
      g_value_get_boolean (narrow) ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
}

static void
part_cb (YutTournamentPage *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button) || get_bracket (self) == NULL)
    return;

  self->part = 0;
  for (GtkWidget *tab = GTK_WIDGET (button); (tab = gtk_widget_get_prev_sibling (tab)) != NULL;)
    self->part++;
  yut_bracket_view_show (self->view, get_bracket (self), self->part);
}

/* The table turns to the next game's part only when another game has become the next. */
static void
show_parts (YutTournamentPage *self, const YutBracket *bracket, int next)
{
  guint count = yut_bracket_count_parts (bracket);

  if (next != self->next || self->part >= count)
    self->part = yut_bracket_find_part (bracket, next != YUT_NO_FIXTURE ? next : YUT_FINAL);
  self->next = next;

  yut_widget_remove_children (self->parts);
  gtk_widget_set_visible (self->parts, count > 1);
  for (guint part = 0; part < count && count > 1; part++)
    {
      g_autofree char *label = yut_bracket_words_part (bracket, part);
      GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "group",
                                     gtk_widget_get_first_child (self->parts), "active",
                                     part == self->part, NULL);

      g_object_set (gtk_button_get_child (GTK_BUTTON (tab)), "ellipsize", PANGO_ELLIPSIZE_START,
                    NULL);
      g_signal_connect_object (tab, "toggled", G_CALLBACK (part_cb), self, G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (self->parts), tab);
    }
  yut_bracket_view_show (self->view, bracket, self->part);
}

/* The names stand out from the word between them, and a line ends between them if it can. */
static void
show_pairing (YutTournamentPage *self, const YutBracket *bracket, int next, const char *pairing)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_NORMAL));
  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_X_SMALL));
  for (guint side = 0; side < 2; side++)
    {
      g_autofree char *name = yut_bracket_words_team (bracket, next, side);
      const char *start = side == 0 ? strstr (pairing, name) : g_strrstr (pairing, name);
      PangoAttribute *own[] = {
        pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD), pango_attr_scale_new (PANGO_SCALE_MEDIUM),
        pango_attr_allow_breaks_new (g_utf8_strlen (name, -1) > LONGEST_UNBROKEN)
      };

      for (guint i = 0; i < G_N_ELEMENTS (own); i++)
        {
          own[i]->start_index = start != NULL ? start - pairing : 0;
          own[i]->end_index = own[i]->start_index + strlen (name);
          pango_attr_list_change (attributes, own[i]);
        }
    }

  g_object_set (self->pairing, "label", pairing, "attributes", attributes, NULL);
}

static char *
dup_champions (const YutBracket *bracket)
{
  g_autofree char *name = yut_name_dup_isolated (bracket->teams[bracket->winners[YUT_FINAL]].name);

  return yut_sentence (_ ("Champions: %s!"), name);
}

static void
show_next (YutTournamentPage *self, const YutBracket *bracket, int next)
{
  int after = yut_bracket_find_next (bracket, yut_bracket_get_number (bracket, next));
  g_autofree char *heading = yut_bracket_words_heading (bracket, next);
  g_autofree char *game = yut_sentence (_ ("Up next: %s"), heading);
  g_autofree char *pairing = yut_bracket_words_pairing (bracket, next);
  g_autofree char *later =
      after != YUT_NO_FIXTURE ? yut_bracket_words_pairing (bracket, after) : NULL;
  g_autofree char *then = later != NULL ? yut_sentence (_ ("After that: %s"), later)
                          : bracket->winners[YUT_FINAL] != YUT_NO_TEAM ? dup_champions (bracket)
                                                                       : NULL;
  g_autofree char *spoken = g_strjoin (". ", game, pairing, NULL);

  gtk_label_set_text (self->next_game, game);
  show_pairing (self, bracket, next, pairing);
  gtk_label_set_text (self->after, then != NULL ? then : "");
  g_object_set (self->play_button, "label",
                bracket->tickets[next] != 0 ? _ ("Resume on Screen") : _ ("Play on Screen"), NULL);
  yut_widget_set_accessible_description (self->enter_button, spoken);
  yut_widget_set_accessible_description (self->play_button, spoken);
}

static char *
list_runners_up (const YutBracket *bracket)
{
  GString *text = g_string_new (NULL);

  for (guint place = 2; place <= 3 && yut_bracket_get_placed (bracket, place) != YUT_NO_TEAM;
       place++)
    {
      g_autofree char *name =
          yut_name_dup_isolated (bracket->teams[yut_bracket_get_placed (bracket, place)].name);

      g_string_append_printf (text, place > 2 ? "\n%s · %s" : "%s · %s",
                              yut_score_words_place (place), name);
    }

  return g_string_free (text, FALSE);
}

static void
show_champions (YutTournamentPage *self, const YutBracket *bracket)
{
  guint side = yut_bracket_get_team (bracket, YUT_FINAL, 1) == bracket->winners[YUT_FINAL];
  g_autofree char *heading = dup_champions (bracket);
  g_autofree char *others = list_runners_up (bracket);
  g_autoptr (GString) speech = g_string_new (heading);
  g_autofree char *members = NULL;
  g_auto (YutSetup) last_game = { 0 };
  YutCast cast;

  yut_bracket_init_setup (bracket, YUT_FINAL, &last_game);
  cast = yut_cast_for_setup (yut_session_get_settings (yut_page_get_session (YUT_PAGE (self))),
                             &last_game);
  members = yut_ending_words_members (&last_game, side);
  yut_faces_show_side (self->faces, &last_game, &cast, side);
  gtk_label_set_text (self->champions, heading);
  g_object_set (self->members, "label", members, "visible", members != NULL, NULL);
  gtk_label_set_text (self->runners_up, others);

  gtk_label_set_text (self->next_game, _ ("Every game has been played"));
  g_object_set (self->pairing, "label", heading, "attributes", NULL, NULL);
  gtk_label_set_text (self->after, "");
  yut_sentences_append (speech, members);
  yut_sentences_append (speech, others);
  yut_widget_set_accessible_description (self->table_button, speech->str);
}

static void
turn_to (YutTournamentPage *self, const char *name, GtkWidget *focus)
{
  gboolean is_new = g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), name) != 0;

  g_object_set (self, "focus-widget", focus, NULL);
  gtk_stack_set_visible_child_name (self->stack, name);
  if (!is_new || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (focus != NULL)
    gtk_widget_grab_focus (focus);
  if (focus == self->table_button)
    yut_sound_play (YUT_SOUND_MATCH);
}

static void
show_tournament (YutTournamentPage *self)
{
  const YutBracket *bracket = get_bracket (self);
  const char *problem = yut_tournament_get_problem (get_tournament (self));
  int next = bracket != NULL ? yut_bracket_find_next (bracket, 0) : YUT_NO_FIXTURE;
  g_autofree char *rules =
      bracket != NULL ? yut_page_dup_rules_title (YUT_PAGE (self), &bracket->terms) : NULL;

  g_object_set (self, "subtitle", rules != NULL ? rules : "", NULL);
  yut_widget_set_style (GTK_WIDGET (self), "cloth", bracket != NULL);
  gtk_widget_set_visible (self->tools, bracket != NULL);
  gtk_widget_set_visible (self->next_buttons, next != YUT_NO_FIXTURE);
  gtk_widget_set_visible (self->champions_button, next == YUT_NO_FIXTURE);
  self->shows_table = self->shows_table && bracket != NULL && next == YUT_NO_FIXTURE;

  gtk_label_set_text (self->problem, "");
  if (problem != NULL)
    {
      g_autofree char *path =
          g_filename_display_name (yut_tournament_get_path (get_tournament (self)));
      g_autofree char *text =
          g_strjoin ("\n\n", problem, _ ("The file has been kept:"), path, NULL);

      gtk_label_set_text (self->problem, text);
      turn_to (self, "problem", NULL);
    }
  else if (bracket == NULL)
    turn_to (self, "form", adw_bin_get_child (self->form));
  else if (next != YUT_NO_FIXTURE)
    {
      show_parts (self, bracket, next);
      show_next (self, bracket, next);
      turn_to (self, "table", self->enter_button);
    }
  else
    {
      show_parts (self, bracket, next);
      show_champions (self, bracket);
      turn_to (self, self->shows_table ? "table" : "champions",
               self->shows_table ? self->champions_button : self->table_button);
    }
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *fixture)
{
  yut_fixture_dialog_present (YUT_PAGE (widget), g_variant_get_uint32 (fixture));
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  int next = get_bracket (widget) != NULL ? yut_bracket_find_next (get_bracket (widget), 0)
                                          : YUT_NO_FIXTURE;

  if (next != YUT_NO_FIXTURE)
    (g_str_equal (name, "table.play-next") ? yut_fixture_play
                                           : yut_fixture_dialog_present) (YUT_PAGE (widget), next);
}

static void
turn_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YUT_TOURNAMENT_PAGE (widget)->shows_table = g_str_equal (name, "table.show");
  show_tournament (YUT_TOURNAMENT_PAGE (widget));
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_team_name_dialog_present (YUT_PAGE (widget));
}

static void
end (GtkWidget *page)
{
  g_autoptr (GError) error = NULL;

  if (!yut_tournament_end (get_tournament (page), &error))
    yut_dialog_report (page, _ ("Cannot End the Knock-out"), error->message, NULL);
}

static void
end_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *dialog = yut_dialog_confirm (
      widget, _ ("End This Knock-out?"),
      _ ("Its draw and its results will be deleted. The list of teams stays, for the next one."),
      _ ("_End Knock-out"));

  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (end), widget,
                           G_CONNECT_SWAPPED);
}

/* The file may have been mended meanwhile, and must then not be deleted. */
static void
set_aside_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_tournament_load (get_tournament (widget));
  if (get_bracket (widget) == NULL)
    end (widget);
}

static void
yut_tournament_page_open (YutPage *page)
{
  YutGame *game = yut_session_get_game (yut_page_get_session (page));
  g_autoptr (GError) error = NULL;

  YUT_TOURNAMENT_PAGE (page)->next = YUT_NO_FIXTURE;
  if (game != NULL
      && !yut_tournament_follow_game (get_tournament (page), yut_game_get_record (game), FALSE,
                                      &error))
    yut_dialog_report (GTK_WIDGET (page), _ ("Cannot Enter the Result"), error->message, NULL);
  yut_tournament_load (get_tournament (page));

  YUT_PAGE_CLASS (yut_tournament_page_parent_class)->open (page);
}

static void
yut_tournament_page_constructed (GObject *object)
{
  YutTournamentPage *self = YUT_TOURNAMENT_PAGE (object);

  G_OBJECT_CLASS (yut_tournament_page_parent_class)->constructed (object);

  /* Now, so that its columns are widened with the page's. */
  adw_bin_set_child (self->form, yut_entry_form_new (yut_page_get_session (YUT_PAGE (self))));
  g_signal_connect_object (get_tournament (self), "changed", G_CALLBACK (show_tournament), self,
                           G_CONNECT_SWAPPED);
}

static void
yut_tournament_page_class_init (YutTournamentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = yut_tournament_page_constructed;
  YUT_PAGE_CLASS (klass)->open = yut_tournament_page_open;

  gtk_widget_class_install_action (widget_class, "table.open", "u", open_action);
  gtk_widget_class_install_action (widget_class, "table.enter-next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "table.play-next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "table.show", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "table.champions", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "table.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "table.end", NULL, end_action);
  gtk_widget_class_install_action (widget_class, "table.set-aside", NULL, set_aside_action);

  g_type_ensure (YUT_TYPE_BRACKET_VIEW);
  g_type_ensure (YUT_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/group/yut-tournament-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, tools);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, stack);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, form);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, banner);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, next_game);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, pairing);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, after);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, next_buttons);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, enter_button);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, champions_button);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, parts);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, view);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, faces);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, champions);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, members);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, runners_up);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, table_button);
  gtk_widget_class_bind_template_child (widget_class, YutTournamentPage, problem);
}

static void
yut_tournament_page_init (YutTournamentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_follow (self, self, "narrow", arrange, NULL);
}
