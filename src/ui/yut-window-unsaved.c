/* A game that could not be saved is not let go without asking. */

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-window.h"

#define N_OPEN_KEY "yut-open-questions"

typedef struct
{
  YutWindow *window;
  YutRecord *record;
  char *problem;
  /* The window closes once the game is saved or discarded. */
  gboolean is_closing;
} Question;

static void ask (Question *question);

static guint
count_open (YutWindow *self, int change)
{
  guint count = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (self), N_OPEN_KEY)) + change;

  g_object_set_data (G_OBJECT (self), N_OPEN_KEY, GUINT_TO_POINTER (count));

  return count;
}

static void
settle (Question *question, gboolean goes_ahead)
{
  count_open (question->window, -1);
  yut_window_update_inhibitors (question->window);
  if (goes_ahead && question->is_closing)
    gtk_window_destroy (GTK_WINDOW (question->window));

  g_object_unref (question->window);
  yut_record_free (question->record);
  g_free (question->problem);
  g_free (question);
}

static void
saved_cb (gboolean is_saved, gpointer question)
{
  if (is_saved)
    settle (question, TRUE);
  else
    ask (question);
}

static void
response_cb (Question *question, const char *response)
{
  if (g_str_equal (response, "save"))
    yut_window_save_as (question->window, question->record, saved_cb, question);
  else if (g_str_equal (response, "discard") || question->is_closing)
    settle (question, g_str_equal (response, "discard"));
  else
    ask (question);
}

static void
ask (Question *question)
{
  g_autofree char *body =
      g_strjoin ("\n\n", question->problem,
                 _ ("Its last turns will be lost, unless you save it somewhere else."), NULL);
  AdwMessageDialog *dialog = yut_dialog_new (
      GTK_WIDGET (question->window),
      question->is_closing ? _ ("The Game Is Not Saved") : _ ("The Last Game Is Not Saved"), body);

  if (question->is_closing)
    adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "save", _ ("_Save As…"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (response_cb), question);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
begin_asking (YutWindow *self, const YutRecord *record, const GError *error, gboolean is_closing)
{
  Question question = { g_object_ref (self), yut_record_copy (record), g_strdup (error->message),
                        is_closing };

  count_open (self, 1);
  yut_window_update_inhibitors (self);
  ask (g_memdup2 (&question, sizeof question));
}

static void
abandoned_cb (YutWindow *self, const YutRecord *record, const GError *error)
{
  begin_asking (self, record, error, FALSE);
}

static gboolean
close_request_cb (YutWindow *self)
{
  YutSaveQueue *queue = yut_session_get_save_queue (yut_window_get_session (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (YutRecord) unsaved = yut_save_queue_try_again (queue, &error);

  if (unsaved != NULL && count_open (self, 0) == 0)
    begin_asking (self, unsaved, error, TRUE);

  return count_open (self, 0) > 0;
}

void
yut_window_guard_unsaved_games (YutWindow *self)
{
  g_signal_connect_object (yut_session_get_save_queue (yut_window_get_session (self)), "abandoned",
                           G_CALLBACK (abandoned_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "close-request", G_CALLBACK (close_request_cb), NULL);
}

gboolean
yut_window_has_unsaved_game (YutWindow *self)
{
  return count_open (self, 0) > 0
         || yut_session_get_save_error (yut_window_get_session (self)) != NULL;
}
