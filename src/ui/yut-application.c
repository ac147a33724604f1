#include "config.h"

#include "yut-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "yut-art.h"

#include "yut-dialogs.h"
#include "yut-fonts.h"
#include "yut-hangul.h"
#include "yut-language.h"
#include "yut-launch.h"
#include "yut-line-breaks.h"
#include "yut-pace.h"
#include "yut-reduced-motion.h"
#include "yut-settings.h"
#include "yut-sound.h"

#include "yut-announcer.h"
#include "yut-chooser-guard.h"
#include "yut-editing-keys.h"
#include "yut-window.h"

#define EXIT_USAGE 2

struct _YutApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  YutSession *session;
};

G_DEFINE_FINAL_TYPE (YutApplication, yut_application, ADW_TYPE_APPLICATION)

static YutWindow *
find_window (YutApplication *self)
{
  for (const GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL;
       l = l->next)
    if (YUT_IS_WINDOW (l->data))
      return l->data;

  return NULL;
}

static void
warn_of_language (YutWindow *window)
{
  if (yut_language_lacks_font ())
    yut_dialog_report (
        GTK_WIDGET (window), _ ("Korean Needs a Font"),
        _ ("This system has no Korean font, so Yutnori is in English for now. Install one, such as Nanum or Noto Sans CJK, and start the app again. On Debian and Ubuntu, the package is “fonts-nanum”.\n\nTo stay in English, choose it in the main menu."),
        NULL);
  else if (!yut_language_has_taken_effect ())
    yut_dialog_report (
        GTK_WIDGET (window), _ ("Cannot Change the Language"),
        _ ("The translation is not installed, or this system has no UTF-8 locale. Install a locale such as en_US.UTF-8, and start the app again."),
        NULL);
}

/* Before GLib has a reason to put an error into words, since it keeps those for good. */
static void
mind_the_fonts (void)
{
  yut_hangul_set_check (yut_fonts_have_hangul);
  yut_language_set (YUT_LANGUAGE_SYSTEM);

  /* GTK's file chooser takes the names of days and months from the locale, whatever the language.
   */
  if (g_str_has_prefix (setlocale (LC_TIME, NULL), "ko_") && !yut_hangul_can_show ("월"))
    setlocale (LC_TIME, "C");
}

static void
use_language (YutApplication *self, const char *choice)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "language");

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (choice));
  yut_language_set (choice);
  if (self->session != NULL)
    yut_draft_follow_language (yut_session_get_draft (self->session));
  if (find_window (self) != NULL)
    {
      yut_window_retranslate (find_window (self));
      warn_of_language (find_window (self));
    }
}

static void
change_language (GSimpleAction *action, GVariant *choice, gpointer data)
{
  YutApplication *self = data;

  if (yut_language_check (g_variant_get_string (choice, NULL), NULL))
    {
      g_settings_set_value (self->settings, "language", choice);
      use_language (self, g_variant_get_string (choice, NULL));
    }
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (find_window (self) != NULL)
    gtk_window_close (GTK_WINDOW (find_window (self)));
  /* The window stays while it asks about a game that is not saved. */
  if (find_window (self) == NULL)
    g_application_quit (self);
}

/* Being told to end must not cut a save short. */
static gboolean
signalled_cb (gpointer self)
{
  if (find_window (self) != NULL)
    gtk_window_destroy (GTK_WINDOW (find_window (self)));
  g_application_quit (self);

  return G_SOURCE_CONTINUE;
}

static void
add_actions (YutApplication *self)
{
  static const GActionEntry entries[] = {
    { .name = "language",
      .parameter_type = "s",
      .state = "'system'",
      .change_state = change_language },
    { .name = "quit", .activate = quit_action },
  };
  static const char *const accels[][4] = {
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "app.sound", "<Control>m" },
    { "win.show::new-game", "<Control>n" },
    { "win.show::preferences", "<Control>comma" },
    { "win.show::rules", "<Control>r" },
    { "win.moves", "<Control>l" },
    { "win.open", "<Control>o" },
    { "win.save-as", "<Control>s", "<Control><Shift>s" },
    { "win.print", "<Control>p" },
    { "win.fullscreen", "F11" },
    { "win.help", "F1" },
    { "win.shortcuts", "<Control>question" },
  };
  g_autoptr (GAction) sound = g_settings_create_action (self->settings, "sound");
  g_autoptr (GAction) tutor = g_settings_create_action (self->settings, "tutor");

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), sound);
  g_action_map_add_action (G_ACTION_MAP (self), tutor);
  for (guint i = 0; i < G_N_ELEMENTS (accels); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accels[i][0], &accels[i][1]);
}

static void
apply_settings (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");
  g_autofree char *pace = g_settings_get_string (settings, "pace");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                      : g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                    : ADW_COLOR_SCHEME_DEFAULT);
  yut_pace_set (pace);
  yut_sound_set_enabled (g_settings_get_boolean (settings, "sound"));
}

static void
follow_launch (YutApplication *self, YutWindow *window, const YutLaunch *launch)
{
  if (launch->has_seed)
    yut_session_set_seed (self->session, launch->seed);

  if (launch->lesson != NULL)
    {
      yut_session_start_lesson (self->session, launch->lesson);
      yut_navigator_pass_through (yut_window_get_navigator (window), "course");
      yut_window_show_page (window, "lesson");
    }
  else if (launch->has_rules)
    {
      g_auto (YutSetup) setup = { 0 };

      yut_setup_init (&setup, &launch->rules, 2);
      yut_session_start_game (self->session, &setup);
      yut_window_show_page (window, "game");
    }
}

static YutWindow *
present (YutApplication *self, const YutLaunch *launch)
{
  static const char *const first_pages[] = { [YUT_UNFINISHED_NOTHING] = "home",
                                             [YUT_UNFINISHED_GAME] = "game",
                                             [YUT_UNFINISHED_KNOCK_OUT] = "tournament" };
  YutWindow *window = find_window (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept_at = NULL;

  if (launch->language != NULL)
    use_language (self, launch->language);

  if (window == NULL)
    {
      window = yut_window_new (GTK_APPLICATION (self), self->session);
      warn_of_language (window);
      yut_session_restore (self->session, &kept_at, &error);
      if (launch->lesson == NULL && !launch->has_rules)
        yut_window_show_page (window, first_pages[yut_session_find_unfinished (self->session)]);
    }
  follow_launch (self, window, launch);
  gtk_window_present (GTK_WINDOW (window));

  if (error != NULL)
    {
      g_autofree char *name = g_filename_display_name (kept_at);
      g_autofree char *body =
          g_strjoin ("\n\n", error->message, _ ("The file has been kept:"), NULL);

      yut_dialog_report (GTK_WIDGET (window), _ ("Cannot Open Your Last Game"), body, name);
    }

  return window;
}

static void
yut_application_activate (GApplication *application)
{
  present (YUT_APPLICATION (application), &(YutLaunch){ 0 });
}

static int
yut_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_autoptr (GError) error = NULL;
  YutLaunch launch;
  YutWindow *window;

  if (!yut_launch_read (&launch, g_application_command_line_get_options_dict (command_line),
                        &error))
    {
      g_application_command_line_printerr (command_line, "%s\n", error->message);
      return EXIT_USAGE;
    }

  window = present (YUT_APPLICATION (application), &launch);
  if (launch.file != NULL)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (command_line, launch.file);

      yut_window_open_game (window, file);
    }

  return EXIT_SUCCESS;
}

/* Bad arguments are refused here, before any display is needed. */
static int
yut_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  YutLaunch launch;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("yutnori %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }
  if (!yut_launch_read (&launch, options, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_USAGE;
    }

  mind_the_fonts ();
  YUT_APPLICATION (application)->settings = yut_settings_new (&error);
  if (error != NULL)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  return -1;
}

static void
yut_application_startup (GApplication *application)
{
  YutApplication *self = YUT_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "yutnori", NULL);
  g_autofree char *language = g_settings_get_string (self->settings, "language");

  if (!gtk_init_check ())
    {
      g_printerr ("%s\n",
                  _ ("Yutnori needs a graphical desktop, but there is no display to open."));
      exit (EXIT_FAILURE);
    }

  G_APPLICATION_CLASS (yut_application_parent_class)->startup (application);
  yut_announcer_start ();

  gtk_window_set_default_icon_name (APP_ID);

  yut_labels_keep_words_whole ();
  yut_fields_keep_editing_keys ();
  yut_popovers_close_with_their_parents ();
  yut_follow_reduced_motion (gtk_settings_get_default ());
  g_unix_signal_add (SIGTERM, signalled_cb, self);
  g_unix_signal_add (SIGINT, signalled_cb, self);
  add_actions (self);
  g_signal_connect (self->settings, "changed", G_CALLBACK (apply_settings), NULL);
  apply_settings (self->settings);
  use_language (self, yut_language_check (language, NULL) ? language : YUT_LANGUAGE_SYSTEM);
  g_set_application_name (_ ("Yutnori"));
  self->session = yut_session_new (self->settings, folder);
}

static void
yut_application_shutdown (GApplication *application)
{
  YutSaveQueue *queue = yut_session_get_save_queue (YUT_APPLICATION (application)->session);
  YutRecord *unsaved = yut_save_queue_try_again (queue, NULL);

  g_clear_pointer (&unsaved, yut_record_free);
  yut_sound_set_enabled (FALSE);
  yut_art_shut_down ();

  G_APPLICATION_CLASS (yut_application_parent_class)->shutdown (application);
}

static void
yut_application_dispose (GObject *object)
{
  g_clear_object (&YUT_APPLICATION (object)->session);
  g_clear_object (&YUT_APPLICATION (object)->settings);

  G_OBJECT_CLASS (yut_application_parent_class)->dispose (object);
}

static void
yut_application_class_init (YutApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_application_dispose;
  application_class->handle_local_options = yut_application_handle_local_options;
  application_class->startup = yut_application_startup;
  application_class->shutdown = yut_application_shutdown;
  application_class->activate = yut_application_activate;
  application_class->command_line = yut_application_command_line;
}

static void
yut_application_init (YutApplication *self)
{
  g_application_add_main_option_entries (G_APPLICATION (self), yut_launch_options);
}

GApplication *
yut_application_new (void)
{
  GApplication *self = g_object_new (YUT_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                     G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  /* GTK would undo what lets the language change, as soon as it sees the command line. */
  gtk_disable_setlocale ();
  g_application_set_resource_base_path (self, "/yutnori");

  return self;
}
