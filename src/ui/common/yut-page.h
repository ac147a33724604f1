/* What every page has: a header bar with the main menu, and the session that it shows.
 *
 * Properties: “session”, “narrow”; and for a page's template “title” and “subtitle”, or a
 * “heading” widget in their place; “tools”, “content”, and “focus-widget”, which takes the focus
 * when the page is opened.
 */

#pragma once

#include "yut-bindings.h"
#include "yut-session.h"

#define YUT_TYPE_PAGE (yut_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (YutPage, yut_page, YUT, PAGE, AdwBin)

struct _YutPageClass
{
  AdwBinClass parent_class;

  /* The player has come to the page, other than by going back to it. */
  void (*open) (YutPage *self);
  /* The player is going to another page. */
  void (*leave) (YutPage *self);
};

YutSession *yut_page_get_session (YutPage *self);
/* The name of the rule set that @setup is played by. A template can use it as a closure. */
char *yut_page_dup_rules_title (YutPage *self, const YutSetup *setup);

void yut_page_set_can_go_back (YutPage *self, gboolean can_go_back);

/* Leaving remembers the focus, and returning puts it back without scrolling. */
void yut_page_open (YutPage *self);
void yut_page_leave (YutPage *self);
void yut_page_return (YutPage *self);

/* For a page that shows how much practice is due: keeps that true while the page is on show. */
void yut_page_follow_due_practice (YutPage *self);
