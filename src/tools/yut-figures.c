/* yutnori-figures ART FOLDER draws the manual's figures from the app's own art and rule book. */

#include <glib/gstdio.h>
#include <librsvg/rsvg.h>
#include <stdio.h>

#include "yut-rule-book.h"

#define SIZE 1000
#define PIECE_WIDTH 100
#define PIECE_HEIGHT 104
#define STICK_WIDTH 64
#define STICK_LENGTH 306
#define STICK_GAP 8
#define GREEN "#21754f"
#define CREAM "#fffaec"

typedef struct
{
  const char *art;
  GString *svg;
  RsvgHandle *board;
} Figure;

static GBytes *
read_art (const Figure *figure, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.svg", figure->art, name);
  g_autoptr (GError) error = NULL;
  char *text = NULL;
  gsize length = 0;

  if (!g_file_get_contents (path, &text, &length, &error))
    g_error ("%s", error->message);

  return g_bytes_new_take (text, length);
}

/* A picture in a page cannot refer to other files, so the art goes into it whole. */
static void
add_art (const Figure *figure, const char *name, RsvgRectangle box)
{
  g_autoptr (GBytes) art = read_art (figure, name);
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (art, NULL), g_bytes_get_size (art));

  g_string_append_printf (
      figure->svg,
      "<image x='%.0f' y='%.0f' width='%.0f' height='%.0f' href='data:image/svg+xml;base64,%s'/>\n",
      box.x, box.y, box.width, box.height, encoded);
}

static void
begin (Figure *figure, int width, int height)
{
  g_string_printf (
      figure->svg,
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' height='%d'>\n",
      width, height, width, height);
}

static void
begin_board (Figure *figure, const char *name)
{
  g_autoptr (GBytes) art = read_art (figure, name);

  g_clear_object (&figure->board);
  figure->board =
      rsvg_handle_new_from_data (g_bytes_get_data (art, NULL), g_bytes_get_size (art), NULL);
  begin (figure, SIZE, SIZE);
  add_art (figure, name, (RsvgRectangle){ 0, 0, SIZE, SIZE });
}

static void
finish (const Figure *figure, const char *folder, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.svg", folder, name);
  g_autoptr (GError) error = NULL;

  g_string_append (figure->svg, "</svg>\n");
  if (!g_file_set_contents (path, figure->svg->str, -1, &error))
    g_error ("%s", error->message);
}

/* Its x and y are the point's centre. */
static RsvgRectangle
locate (const Figure *figure, YutPoint point)
{
  g_autofree char *id = g_strdup_printf ("#point-%d", point == YUT_YARD ? YUT_START_CORNER : point);
  RsvgRectangle ink;
  RsvgRectangle box;

  if (!rsvg_handle_get_geometry_for_layer (figure->board, id, &(RsvgRectangle){ 0, 0, SIZE, SIZE },
                                           &ink, &box, NULL))
    g_error ("The board has no %s", id);

  return (RsvgRectangle){ box.x + box.width / 2, box.y + box.height / 2, box.width, box.height };
}

static void
add_piece (const Figure *figure, guint side, YutPoint point)
{
  static const char *const art[][2] = { { "piece-red", "emblem-red" },
                                        { "piece-blue", "emblem-blue" } };
  RsvgRectangle centre = locate (figure, point);

  for (guint layer = 0; layer < G_N_ELEMENTS (art[side]); layer++)
    add_art (figure, art[side][layer],
             (RsvgRectangle){ centre.x - PIECE_WIDTH / 2.0, centre.y - PIECE_HEIGHT / 2.0,
                              PIECE_WIDTH, PIECE_HEIGHT });
}

/* The position before the move, with its route counted out. */
static void
add_scene (const Figure *figure, const YutScene *scene)
{
  const YutPosition *position = &scene->event.before;
  RsvgRectangle start = locate (figure, scene->route.from);

  g_string_append_printf (figure->svg,
                          "<path fill='none' stroke='" GREEN "' stroke-width='18' d='M%.0f %.0f",
                          start.x, start.y);
  for (guint i = 0; i < scene->route.length; i++)
    {
      RsvgRectangle step = locate (figure, scene->route.points[i]);

      g_string_append_printf (figure->svg, " L%.0f %.0f", step.x, step.y);
    }
  g_string_append (figure->svg, "'/>\n");

  for (guint side = 0; side < 2; side++)
    for (guint i = 0; i < position->sides[side].n_groups; i++)
      add_piece (figure, side, position->sides[side].groups[i].place.point);

  for (guint i = 0; i < scene->route.length; i++)
    {
      YutPoint point = scene->route.points[i];
      RsvgRectangle step = locate (figure, point);
      double aside = yut_position_side_at (position, point) >= 0 ? 58 : point == YUT_HOME ? -4 : 0;

      g_string_append_printf (figure->svg,
                              "<g transform='translate(%.0f %.0f)'><circle r='36' fill='" GREEN
                              "' stroke='" CREAM "' stroke-width='4'/>"
                              "<text y='15' fill='white' font-family='sans-serif' font-size='42' "
                              "font-weight='bold' text-anchor='middle'>%u</text></g>\n",
                              step.x + aside, step.y + aside, i + 1);
    }
}

static void
add_sticks (const Figure *figure, YutThrow result)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);
  YutSticks sticks = yut_sticks_showing (result, &rules, 0);

  for (guint i = 0; i < YUT_N_STICKS; i++)
    {
      RsvgRectangle box = { i * (STICK_WIDTH + STICK_GAP), 0, STICK_WIDTH, STICK_LENGTH };

      add_art (figure, "stick-shadow",
               (RsvgRectangle){ box.x + STICK_GAP / 2.0, STICK_GAP, box.width, box.height });
      add_art (figure, ((sticks >> i) & 1) ? "stick-flat" : "stick-round", box);
      if (result == YUT_THROW_BACKDO && i == YUT_MARKED_STICK)
        add_art (figure, "stick-mark", box);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) svg = g_string_new (NULL);
  Figure figure = { .svg = svg };

  if (argc != 3 || g_mkdir_with_parents (argv[2], 0755) != 0)
    {
      fputs ("Usage: yutnori-figures ART FOLDER\n", stderr);
      return EXIT_FAILURE;
    }

  figure.art = argv[1];

  for (const YutRule *rule = yut_rule_book; rule->id != NULL; rule++)
    if (rule->diagram != NULL)
      {
        YutScene scene = yut_diagram_work_out (rule->diagram, NULL);

        begin_board (&figure, "board-square");
        add_scene (&figure, &scene);
        finish (&figure, argv[2], rule->id);
      }

  begin_board (&figure, "board-round");
  finish (&figure, argv[2], "round-board");

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    {
      g_autofree char *name = g_strconcat ("throw-", yut_throw_to_string (result), NULL);

      begin (&figure, YUT_N_STICKS * (STICK_WIDTH + STICK_GAP), STICK_LENGTH + STICK_GAP);
      add_sticks (&figure, result);
      finish (&figure, argv[2], name);
    }

  g_object_unref (figure.board);

  return EXIT_SUCCESS;
}
