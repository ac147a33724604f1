#include "yut-listeners.h"

#include <gio/gio.h>

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define EVENT "object:announcement"

static GDBusConnection *bus;
/* Until the answer comes. */
static gboolean is_heard = TRUE;

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (bus, result, NULL);
  g_autoptr (GVariantIter) listeners = NULL;
  const char *event;

  is_heard = FALSE;
  if (reply == NULL)
    return;

  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    is_heard |= g_ascii_strncasecmp (event, EVENT, strlen (EVENT)) == 0;
}

static void
list_listeners (void)
{
  g_dbus_connection_call (bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents", NULL,
                          G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NONE, -1, NULL, listed_cb,
                          NULL);
}

static void
changed_cb (GDBusConnection *connection,
            const char *sender,
            const char *path,
            const char *interface,
            const char *signal,
            GVariant *parameters,
            gpointer data)
{
  list_listeners ();
}

static void
connected_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  bus = g_dbus_connection_new_for_address_finish (result, NULL);
  if (bus == NULL)
    return;

  g_dbus_connection_signal_subscribe (bus, REGISTRY, REGISTRY, NULL, REGISTRY_PATH, NULL,
                                      G_DBUS_SIGNAL_FLAGS_NONE, changed_cb, NULL, NULL);
  list_listeners ();
}

static void
connect_to (const char *address)
{
  g_dbus_connection_new_for_address (address,
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                         | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, NULL, connected_cb, NULL);
}

static void
found_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (session), result, NULL);
  const char *address;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(&s)", &address);
  connect_to (address);
}

void
yut_listeners_watch (void)
{
  /* A Flatpak is told the address of its own way to the bus. */
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS");
  GDBusConnection *session = g_application_get_dbus_connection (g_application_get_default ());

  if (address != NULL)
    connect_to (address);
  else if (session != NULL)
    g_dbus_connection_call (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                            NULL, G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                            found_cb, NULL);
}

gboolean
yut_listeners_hear_announcements (void)
{
  return is_heard;
}
