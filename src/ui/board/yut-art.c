#include "yut-art.h"

#include <adwaita.h>

#include "yut-art-render.h"
#include "yut-scale.h"

#define MAX_TEXTURE_SIDE 4096
#define BYTES_IN_A_PIXEL 4
#define SMALLEST_ROUND_SIZE 16
#define ROUND_SIZE_STEP 1.5F

/* For textures that no widget uses, kept in case one comes back to them. */
#define MOST_SPARE_BYTES ((gsize) 4 * 1024 * 1024)

/* A page's pictures appear together, not one in each frame, unless they take longer than this. */
#define LONGEST_WAIT (100 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  /* Interned. */
  const char *name;
  int width;
  int height;
  gboolean is_dimmed;

  /* NULL until it is rendered. */
  GdkTexture *texture;
  /* Its users have not been told yet. */
  gboolean is_new;
  GSList *users;
} Picture;

/* One widget's use of one name. */
typedef struct
{
  GtkWidget *widget;
  Picture *picture;
  /* What it drew before, while its picture is not ready. */
  GdkTexture *stand_in;
} Use;

static struct
{
  /* The longest unused come first among those that are. */
  GQueue pictures;
  Picture *rendering;
  gint64 show_by;
  GThreadPool *worker;
} cache;

#define USES_KEY "yut-art-uses"

static void render_next (void);

static void
forget (Picture *picture)
{
  g_queue_remove (&cache.pictures, picture);
  g_clear_object (&picture->texture);
  g_free (picture);
}

static void
trim (gsize most_spare)
{
  gsize spare = 0;

  for (GList *link = cache.pictures.tail, *older; link != NULL; link = older)
    {
      Picture *picture = link->data;

      older = link->prev;
      if (picture->users != NULL || picture == cache.rendering)
        continue;

      if (picture->texture != NULL)
        spare += (gsize) picture->width * picture->height * BYTES_IN_A_PIXEL;
      if (picture->texture == NULL || spare > most_spare)
        forget (picture);
    }
}

static void
render_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  const Picture *picture = g_task_get_task_data (task);

  g_task_return_pointer (
      task, yut_art_render (picture->name, picture->width, picture->height, picture->is_dimmed),
      g_object_unref);
}

static void
show_rendered (void)
{
  for (const GList *link = cache.pictures.head; link != NULL; link = link->next)
    {
      Picture *picture = link->data;

      for (const GSList *user = picture->users; user != NULL && picture->is_new; user = user->next)
        gtk_widget_queue_draw (((Use *) user->data)->widget);
      picture->is_new = FALSE;
    }
  cache.show_by = 0;
}

static void
rendered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Picture *picture = g_steal_pointer (&cache.rendering);
  gint64 now = g_get_monotonic_time ();

  picture->texture = g_task_propagate_pointer (G_TASK (result), NULL);
  picture->is_new = TRUE;
  if (cache.show_by == 0)
    cache.show_by = now + LONGEST_WAIT;

  trim (MOST_SPARE_BYTES);
  render_next ();
  if (cache.rendering == NULL || now >= cache.show_by)
    show_rendered ();
}

/* One at a time, so that the sizes which a resize has passed are never begun. */
static void
render_next (void)
{
  for (const GList *link = cache.pictures.head; link != NULL && cache.rendering == NULL;
       link = link->next)
    {
      Picture *picture = link->data;
      GTask *task;

      if (picture->texture != NULL)
        continue;

      if (cache.worker == NULL)
        cache.worker = g_thread_pool_new (render_in_thread, NULL, 1, TRUE, NULL);
      cache.rendering = picture;
      task = g_task_new (NULL, NULL, rendered_cb, NULL);
      g_task_set_task_data (task, picture, NULL);
      g_thread_pool_push (cache.worker, task, NULL);
    }
}

static gboolean
is_same (const Picture *a, const Picture *b)
{
  return a->name == b->name && a->width == b->width && a->height == b->height
         && a->is_dimmed == b->is_dimmed;
}

static Picture *
find_or_add (const Picture *wanted)
{
  for (const GList *link = cache.pictures.head; link != NULL; link = link->next)
    if (is_same (link->data, wanted))
      return link->data;

  g_queue_push_tail (&cache.pictures, g_memdup2 (wanted, sizeof *wanted));

  return cache.pictures.tail->data;
}

static void
let_go (Use *use)
{
  Picture *picture = g_steal_pointer (&use->picture);

  if (picture == NULL)
    return;

  if (picture->texture != NULL)
    g_set_object (&use->stand_in, picture->texture);
  picture->users = g_slist_remove (picture->users, use);
  if (picture->users == NULL)
    {
      g_queue_remove (&cache.pictures, picture);
      g_queue_push_tail (&cache.pictures, picture);
      trim (MOST_SPARE_BYTES);
    }
}

static void
use_free (gpointer data)
{
  Use *use = data;

  let_go (use);
  g_clear_object (&use->stand_in);
  g_free (use);
}

static Use *
get_use (GtkWidget *widget, const char *name)
{
  GHashTable *uses = g_object_get_data (G_OBJECT (widget), USES_KEY);
  Use *use;

  if (uses == NULL)
    {
      uses = g_hash_table_new_full (NULL, NULL, NULL, use_free);
      g_object_set_data_full (G_OBJECT (widget), USES_KEY, uses,
                              (GDestroyNotify) g_hash_table_unref);
      g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                               G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
    }

  use = g_hash_table_lookup (uses, name);
  if (use == NULL)
    {
      use = g_new0 (Use, 1);
      use->widget = widget;
      g_hash_table_insert (uses, (gpointer) name, use);
    }

  return use;
}

static int
to_pixels (GtkWidget *widget, float length)
{
  int pixels = (int) ceil (ceilf (length) * yut_widget_get_scale (widget));

  return CLAMP (pixels, 1, MAX_TEXTURE_SIDE);
}

static gboolean
dims_in_dark (const char *name)
{
  return g_str_has_prefix (name, "board") || g_str_equal (name, "mat");
}

static GdkTexture *
get_texture (GtkWidget *widget, const char *key, const char *name, float width, float height)
{
  Picture wanted = {
    .name = g_intern_string (name),
    .width = to_pixels (widget, width),
    .height = to_pixels (widget, height),
    .is_dimmed =
        dims_in_dark (name) && adw_style_manager_get_dark (adw_style_manager_get_default ()),
  };
  Use *use = get_use (widget, g_intern_string (key));

  if (use->picture == NULL || !is_same (use->picture, &wanted))
    {
      let_go (use);
      use->picture = find_or_add (&wanted);
      use->picture->users = g_slist_prepend (use->picture->users, use);
      render_next ();
    }

  if (use->picture->texture == NULL)
    return use->stand_in;

  g_clear_object (&use->stand_in);

  return use->picture->texture;
}

gboolean
yut_art_draw (GtkWidget *widget,
              GtkSnapshot *snapshot,
              const char *name,
              const graphene_rect_t *bounds)
{
  GdkTexture *texture = get_texture (widget, name, name, bounds->size.width, bounds->size.height);

  if (texture != NULL)
    gtk_snapshot_append_texture (snapshot, texture, bounds);

  return texture != NULL;
}

void
yut_art_prepare (GtkWidget *widget, const char *name, float width, float height)
{
  get_texture (widget, name, name, width, height);
}

float
yut_art_round_size (float size)
{
  int steps = (int) ceilf (logf (fmaxf (size / SMALLEST_ROUND_SIZE, 1)) / logf (ROUND_SIZE_STEP));

  return roundf (SMALLEST_ROUND_SIZE * powf (ROUND_SIZE_STEP, (float) steps));
}

void
yut_art_keep (GtkWidget *widget, const char *name, float width, float height)
{
  g_autofree char *key = g_strdup_printf ("%s %d", name, (int) width);

  get_texture (widget, key, name, width, height);
}

gboolean
yut_art_is_busy (void)
{
  return cache.rendering != NULL;
}

void
yut_art_shut_down (void)
{
  if (cache.worker != NULL)
    g_thread_pool_free (g_steal_pointer (&cache.worker), FALSE, TRUE);
  trim (0);
}
