#include "yut-main-menu.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "yut-hangul.h"
#include "yut-language.h"

GMenuModel *
yut_main_menu_new (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/yutnori/common/yut-main-menu.ui");
  GMenuModel *menu = G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu"));
  g_autoptr (GMenu) languages = g_menu_new ();

  g_menu_append (languages, _ ("System"), "app.language::" YUT_LANGUAGE_SYSTEM);
  for (const YutLanguage *language = yut_languages; language->code != NULL; language++)
    {
      g_autofree char *action = g_strconcat ("app.language::", language->code, NULL);

      g_menu_append (languages, yut_language_get_name (language), action);
    }

  g_menu_insert_section (G_MENU (menu), g_menu_model_get_n_items (menu) - 1,
                         yut_hangul_fit (_ ("Language · 언어")), G_MENU_MODEL (languages));

  return g_object_ref (menu);
}
