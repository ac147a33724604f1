/* The app's own work in a frame: its animations, its layout and its snapshot. Turning the snapshot
 * into pixels is the renderer's, and is counted only in a throw's whole frames. */

#include <stdio.h>

#include "yut-call-view.h"
#include "yut-page.h"
#include "yut-test-app.h"
#include "yut-test-support.h"

#define FRAMES 1000
#define RESIZE_STEPS 40
#define REPAINTS 40
#define THROWS 12

static struct
{
  void (*snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);
  double frame_start;
  double work;
  YutGame *game;
  YutCallView *call;
  gboolean has_changed;
  GArray *frames;
  /* The frames that end a throw or a move, in which the next prompt and move are laid out. */
  GArray *still_frames;
  /* With the renderer's work. */
  GArray *whole_frames;
  guint earlier_renders;
} meter;

static void
before_paint_cb (GdkFrameClock *clock)
{
  meter.frame_start = yut_test_clock ();
}

static gboolean
paint_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  meter.work = yut_test_clock () - meter.frame_start;

  return TRUE;
}

static void
timed_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double start = yut_test_clock ();
  gboolean is_moving =
      meter.game == NULL
      || (!meter.has_changed
          && (yut_game_is_showing (meter.game) || yut_call_view_is_calling (meter.call)));

  meter.snapshot (widget, snapshot);
  meter.work += yut_test_clock () - start;
  g_array_append_vals (is_moving ? meter.frames : meter.still_frames, &meter.work, 1);
  meter.has_changed = FALSE;
}

static void
after_paint_cb (GdkFrameClock *clock)
{
  double whole = yut_test_clock () - meter.frame_start;

  g_array_append_val (meter.whole_frames, whole);
}

static void
settled_cb (YutGame *game)
{
  meter.has_changed = TRUE;
}

static void
start_measuring (void)
{
  g_array_set_size (meter.frames, 0);
  g_array_set_size (meter.still_frames, 0);
  meter.earlier_renders = yut_test_app_count_renders ();
}

static void
report (const char *what)
{
  printf (
      "%s: %.2f ms at the median, %.2f at the 99th percentile, over %u frames; %u SVG renders\n",
      what, 1000 * yut_test_percentile (meter.frames, 50),
      1000 * yut_test_percentile (meter.frames, 99), meter.frames->len,
      yut_test_app_count_renders () - meter.earlier_renders);
}

static void
animate (YutWindow *window, int width, int height)
{
  g_autofree char *what = NULL;
  YutGame *game;

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  game = yut_test_app_start_game (window, YUT_PRESET_FAMILY, YUT_MAX_PIECES);
  yut_test_app_rest (2000);
  yut_test_app_settle (window);
  start_measuring ();
  meter.game = game;
  meter.call = YUT_CALL_VIEW (yut_test_app_find (window, YUT_TYPE_CALL_VIEW, NULL));
  g_signal_connect (game, "settled", G_CALLBACK (settled_cb), NULL);

  while (meter.frames->len < FRAMES && yut_game_get_awaits (game) != YUT_AWAITS_NOTHING)
    {
      yut_test_app_step (game);
      yut_test_app_rest (1000);
    }

  what = g_strdup_printf ("A frame of animation at %d × %d",
                          gtk_widget_get_width (GTK_WIDGET (window)),
                          gtk_widget_get_height (GTK_WIDGET (window)));
  report (what);
  printf ("  and a frame between animations: %.2f ms at the median\n",
          1000 * yut_test_percentile (meter.still_frames, 50));
  meter.game = NULL;
}

static void
resize (YutWindow *window)
{
  start_measuring ();
  for (int step = 1; step <= RESIZE_STEPS; step++)
    {
      gtk_window_set_default_size (GTK_WINDOW (window), 1020 + 8 * step, 720 + 5 * step);
      yut_test_app_wait_for_frame (window);
    }

  report ("A frame of a resize");
  yut_test_app_rest (1000);
  printf ("  and %u once it has settled\n", yut_test_app_count_renders () - meter.earlier_renders);
}

/* The page moves by a pixel, so that nothing on it can stay as it was. */
static double
time_repaint (YutWindow *window)
{
  GtkWidget *page = yut_test_app_find (window, YUT_TYPE_PAGE, NULL);

  g_array_set_size (meter.whole_frames, 0);
  for (int i = 1; i <= REPAINTS; i++)
    {
      gtk_widget_set_margin_start (page, i % 2);
      gtk_widget_set_margin_end (page, 1 - i % 2);
      yut_test_app_wait_for_frame (window);
    }
  gtk_widget_set_margin_end (page, 0);

  return yut_test_percentile (meter.whole_frames, 50);
}

static void
compare_whole_frames (YutWindow *window)
{
  g_autoptr (GArray) flying = g_array_new (FALSE, FALSE, sizeof (double));
  YutGame *game;
  double repaint;

  gtk_window_set_default_size (GTK_WINDOW (window), 1920, 1080);
  game = yut_test_app_start_game (window, YUT_PRESET_FAMILY, YUT_MAX_PIECES);
  yut_test_app_rest (2000);
  yut_test_app_settle (window);
  repaint = time_repaint (window);

  for (guint n_throws = 0; n_throws < THROWS && yut_game_get_awaits (game) != YUT_AWAITS_NOTHING;)
    {
      gboolean throws = yut_game_get_awaits (game) == YUT_AWAITS_THROW;

      g_array_set_size (meter.whole_frames, 0);
      yut_test_app_step (game);
      YUT_TEST_WAIT_FOR (!yut_game_is_showing (game));
      if (throws)
        g_array_append_vals (flying, meter.whole_frames->data, meter.whole_frames->len);
      n_throws += throws;
    }

  printf (
      "A whole frame of a throw at 1920 × 1080: %.1f ms at the median, %.1f at the 99th percentile; a full repaint of the page: %.1f ms\n",
      1000 * yut_test_percentile (flying, 50), 1000 * yut_test_percentile (flying, 99),
      1000 * repaint);
}

int
main (void)
{
  YutWindow *window = yut_test_app_start ();
  GtkWidgetClass *window_class = GTK_WIDGET_GET_CLASS (window);

  meter.frames = g_array_new (FALSE, FALSE, sizeof (double));
  meter.still_frames = g_array_new (FALSE, FALSE, sizeof (double));
  meter.snapshot = window_class->snapshot;
  window_class->snapshot = timed_snapshot;
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "before-paint",
                    G_CALLBACK (before_paint_cb), NULL);
  meter.whole_frames = g_array_new (FALSE, FALSE, sizeof (double));
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                    G_CALLBACK (after_paint_cb), NULL);
  g_signal_add_emission_hook (g_signal_lookup ("paint", GDK_TYPE_FRAME_CLOCK), 0, paint_hook, NULL,
                              NULL);

  animate (window, 1020, 720);
  resize (window);
  compare_whole_frames (window);
  animate (window, 3840, 2160);

  return EXIT_SUCCESS;
}
