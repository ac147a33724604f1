#include "config.h"

#include "yut-theme.h"

#include <adwaita.h>

/* The built-in copy is for an app that runs from its build folder, or from an unusual prefix. */
static void
find_app_icon (gpointer data)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  if (!gtk_icon_theme_has_icon (icons, APP_ID))
    gtk_icon_theme_add_resource_path (icons, "/yutnori/icons");
  gtk_window_set_default_icon_name (APP_ID);
}

void
yut_theme_load (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  /* GTK reads the icon theme in a thread, and each icon path added later waits for that and has
   * it read again. So libadwaita adds its path first, and the application adds none. */
  adw_init ();
  gtk_css_provider_load_from_resource (style, "/yutnori/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_idle_add_once (find_app_icon, NULL);
}
