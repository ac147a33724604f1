/* What cppcheck's GTK library file lacks, or defines as nothing. */

#define G_DECLARE_DERIVABLE_TYPE(Name, name, MODULE, OBJECT, Parent)                               \
  typedef struct _##Name Name;                                                                     \
  typedef struct _##Name##Class Name##Class;
#define G_DECLARE_FINAL_TYPE(Name, name, MODULE, OBJECT, Parent)                                   \
  typedef struct _##Name Name;                                                                     \
  static const unsigned long name##_instance_size = sizeof (struct _##Name);
#define G_DEFINE_QUARK(Name, name)
#define G_GNUC_FORMAT(index)
#define gtk_widget_class_bind_template_child(widget_class, Name, member)                           \
  {                                                                                                \
    struct _##Name *owner = (void *) (widget_class);                                               \
    bind_child (&owner->member);                                                                   \
  }

#define APP_ID "org.example.Yutnori"
#define DATADIR "/usr/share"
#define PACKAGE_VERSION "0"
#define WEBSITE "https://example.org"
#define G_GNUC_PRINTF(format, first)
#define G_DEFINE_ENUM_TYPE(...)
