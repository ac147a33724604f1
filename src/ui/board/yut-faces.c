#include "yut-faces.h"

#include "yut-face-icon.h"
#include "yut-widgets.h"

#define COLUMNS 4
#define MOST_LARGE_FACES 3
#define MOST_IN_A_ROW 5
/* More than two rows of five lie in two longer ones, smaller still. */
#define MOST_ROWS 2

static void
make_popover (GtkMenuButton *button, gpointer data)
{
  GtkWidget *grid;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  grid = gtk_grid_new ();
  for (YutFace face = 0; face < YUT_N_HUMAN_FACES; face++)
    {
      GtkWidget *choice =
          g_object_new (GTK_TYPE_BUTTON, "child", yut_face_icon_new (face, YUT_MOOD_PLEASED),
                        "has-frame", FALSE, "tooltip-text", yut_face_get_name (face), NULL);

      yut_widget_set_accessible_label (choice, yut_face_get_name (face));
      yut_actionable_set_number (choice, "face.choose", face);
      gtk_grid_attach (GTK_GRID (grid), choice, (int) face % COLUMNS, (int) face / COLUMNS, 1, 1);
    }
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL));
}

void
yut_faces_offer (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, make_popover, NULL, NULL);
}

void
yut_faces_show_side (GtkBox *box, const YutSetup *setup, const YutCast *cast, guint side)
{
  guint count = yut_setup_count_members (setup, side);
  guint n_rows = count > MOST_IN_A_ROW ? MOST_ROWS : 1;
  GtkBox *row = NULL;

  yut_widget_remove_children (GTK_WIDGET (box));
  for (guint member = 0; member < count; member++)
    {
      if (member % ((count + n_rows - 1) / n_rows) == 0)
        {
          row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 6, NULL);
          gtk_box_append (box, GTK_WIDGET (row));
        }
      gtk_box_append (row, yut_face_icon_new (cast->faces[yut_setup_player (setup, side, member)],
                                              YUT_MOOD_PLEASED));
    }
  yut_widget_set_style (GTK_WIDGET (box), "crowded", count > MOST_LARGE_FACES);
  yut_widget_set_style (GTK_WIDGET (box), "packed", count > MOST_ROWS * MOST_IN_A_ROW);
}
