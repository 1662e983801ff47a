#include "pcxc/read/tiled/xml.h"

#include "pcxc/read/tiled/model.h"

#include <expat.h>
#include <string.h>

enum treatment {
    AS_ITEM,   /* it joins its parent's list `key` */
    AS_MEMBER, /* it is its parent's `key` */
    AS_PARENT, /* its attributes and children are its parent's */
    AS_GID,
    AS_MARK, /* its parent's `key` is true, and what it holds is ignored */
    IGNORED, /* with all that it holds: only the editor needs it */
};

struct rule {
    const char *element;
    const char *parent; /* NULL for any */
    enum treatment treatment;
    const char *key;
    const char *type;     /* what the JSON has as its "type" */
    const char *text_key; /* where its text goes */
};

/* The first that fits applies. */
static const struct rule rules[] = {
    {"tile", "data", .treatment = AS_GID},
    {"tile", "chunk", .treatment = AS_GID},
    {"tile", "tileset", AS_ITEM, .key = "tiles"},
    {"object", "objectgroup", AS_ITEM, .key = "objects"},
    {"object", "template", AS_MEMBER, .key = "object"},
    {"properties", .treatment = AS_PARENT},
    {"property", "properties", AS_ITEM, "properties", .text_key = "value"},
    {"item", NULL, AS_ITEM, "properties", .text_key = "value"},
    {"map", "", AS_PARENT, .type = "map"},
    {"template", "", AS_PARENT, .type = "template"},
    {"tileset", "", AS_PARENT, .type = "tileset"},
    {"tileset", "template", AS_MEMBER, .key = "tileset"},
    {"tileset", "map", AS_ITEM, .key = "tilesets"},
    {"objectgroup", "tile", AS_MARK, .key = "objectgroup"},
    {"layer", "map", AS_ITEM, "layers", .type = "tilelayer"},
    {"layer", "group", AS_ITEM, "layers", .type = "tilelayer"},
    {"objectgroup", "map", AS_ITEM, "layers", .type = "objectgroup"},
    {"objectgroup", "group", AS_ITEM, "layers", .type = "objectgroup"},
    {"imagelayer", "map", AS_ITEM, "layers", .type = "imagelayer"},
    {"imagelayer", "group", AS_ITEM, "layers", .type = "imagelayer"},
    {"group", "map", AS_ITEM, "layers", .type = "group"},
    {"group", "group", AS_ITEM, "layers", .type = "group"},
    {"data", "layer", AS_PARENT, .text_key = "data"},
    {"data", "image", AS_PARENT, .text_key = "data"},
    {"chunk", "data", AS_ITEM, "chunks", .text_key = "data"},
    {"image", NULL, AS_MEMBER, .key = "image"},
    {"tileoffset", NULL, AS_MEMBER, .key = "tileoffset"},
    {"animation", "tile", .treatment = AS_PARENT},
    {"frame", "animation", AS_ITEM, .key = "animation"},
    {"polygon", "object", AS_MEMBER, .key = "polygon"},
    {"polyline", "object", AS_MEMBER, .key = "polyline"},
    {"text", "object", AS_MEMBER, "text", .text_key = "text"},
    {"ellipse", .treatment = IGNORED},
    {"capsule", .treatment = IGNORED},
    {"point", .treatment = IGNORED},
    {"grid", .treatment = IGNORED},
    {"editorsettings", .treatment = IGNORED},
    {"terraintypes", .treatment = IGNORED},
    {"transformations", .treatment = IGNORED},
    {"wangsets", .treatment = IGNORED},
};

struct open_element {
    const struct rule *rule;
    json_t *object;
};

struct converter {
    struct job *job;
    const char *path;
    XML_Parser parser;
    struct open_element open[TILED_DEPTH_LIMIT + 1];
    size_t depth;
    size_t ignored_depth;
    struct buffer text; /* since the last tag */
    bool has_stopped;
};

static struct position here(const struct converter *converter)
{
    return (struct position){converter->path, (uint32_t)XML_GetCurrentLineNumber(converter->parser),
                             .column = (uint32_t)XML_GetCurrentColumnNumber(converter->parser) + 1};
}

static void stop(struct converter *converter, const char *cause)
{
    job_error(converter->job, here(converter), "%s", cause);
    converter->has_stopped = true;
    XML_StopParser(converter->parser, XML_FALSE);
}

static const struct rule *rule_for(const char *element, const char *parent)
{
    for (const struct rule *rule = rules; rule < rules + COUNT_OF(rules); rule++)
        if (strcmp(rule->element, element) == 0 &&
            (rule->parent ? strcmp(rule->parent, parent) == 0 : *parent))
            return rule;
    return NULL;
}

static void append(json_t *parent, const char *key, json_t *value)
{
    if (!json_is_array(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_array());
    json_array_append_new(json_object_get(parent, key), value);
}

static void append_gid(json_t *parent, const XML_Char **attributes)
{
    while (*attributes && strcmp(*attributes, "gid") != 0)
        attributes += 2;
    append(parent, "data", *attributes ? json_string(attributes[1]) : json_null());
}

/* The parser keeps every open object alive, since a later element may take its key. */
static json_t *object_for(const struct converter *converter, const struct rule *rule,
                          json_t *parent)
{
    json_t *object = rule->treatment == AS_PARENT ? json_incref(parent) : json_object();
    if (rule->treatment == AS_ITEM)
        append(parent, rule->key, json_incref(object));
    else if (rule->treatment == AS_MEMBER)
        json_object_set(parent, rule->key, object);
    if (!json_object_get(object, XML_LINE_KEY)) {
        struct position where = here(converter);
        json_object_set_new(object, XML_LINE_KEY, json_integer(where.line));
        json_object_set_new(object, XML_COLUMN_KEY, json_integer(where.column));
    }
    return object;
}

static void open_element(struct converter *converter, const struct rule *rule,
                         const XML_Char **attributes)
{
    json_t *object = object_for(converter, rule, converter->open[converter->depth].object);
    for (; *attributes; attributes += 2)
        json_object_set_new(object, attributes[0], json_string(attributes[1]));
    if (rule->type)
        json_object_set_new(object, "type", json_string(rule->type));
    converter->open[++converter->depth] = (struct open_element){rule, object};
}

static void on_start(void *context, const XML_Char *name, const XML_Char **attributes)
{
    struct converter *converter = context;
    struct open_element parent = converter->open[converter->depth];
    const struct rule *rule = rule_for(name, parent.rule->element);
    converter->text.size = 0;
    if (converter->depth + converter->ignored_depth == TILED_DEPTH_LIMIT) {
        stop(converter,
             arena_printf(&converter->job->arena, "elements nest deeper than the limit of %d",
                          TILED_DEPTH_LIMIT));
    } else if (converter->ignored_depth || (rule && rule->treatment == IGNORED)) {
        converter->ignored_depth++;
    } else if (!rule && !converter->depth) {
        stop(converter, arena_printf(&converter->job->arena,
                                     "not one of Tiled's files: it holds a <%s>", name));
    } else if (!rule) {
        job_warning(converter->job, here(converter), "Tiled has no <%s> in a <%s>; it is left out",
                    name, parent.rule->element);
        converter->ignored_depth++;
    } else if (rule->treatment == AS_GID) {
        append_gid(parent.object, attributes);
        converter->ignored_depth++;
    } else if (rule->treatment == AS_MARK) {
        json_object_set_new(parent.object, rule->key, json_true());
        converter->ignored_depth++;
    } else {
        open_element(converter, rule, attributes);
    }
}

static void on_end(void *context, const XML_Char *name)
{
    struct converter *converter = context;
    (void)name;
    if (converter->has_stopped)
        return;
    if (converter->ignored_depth) {
        converter->ignored_depth--;
        return;
    }
    struct open_element closed = converter->open[converter->depth--];
    const char *key = closed.rule->text_key;
    if (key && converter->text.size && !json_object_get(closed.object, key))
        json_object_set_new(
            closed.object, key,
            json_stringn_nocheck((const char *)converter->text.data, converter->text.size));
    converter->text.size = 0;
    json_decref(closed.object);
}

static void on_text(void *context, const XML_Char *text, int length)
{
    struct converter *converter = context;
    if (converter->open[converter->depth].rule->text_key && !converter->ignored_depth)
        buffer_append(&converter->text, text, (size_t)length);
}

/* Old maps name an outside DTD, which Expat never reads. Entities can be declared only inside. */
static void on_doctype(void *converter, const XML_Char *name, const XML_Char *system_id,
                       const XML_Char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        stop(converter, "the DOCTYPE has declarations of its own, which are not read; save the "
                        "file from Tiled");
}

static void on_unknown_entity(void *converter, const XML_Char *name, int is_parameter)
{
    (void)name, (void)is_parameter;
    stop(converter, "not XML: undefined entity");
}

static void release(void *tree)
{
    json_decref(tree);
}

json_t *tiled_xml_parse(struct job *job, const char *path, struct bytes text, bool is_converted)
{
    static const struct rule document = {.element = ""};
    json_t *tree = json_object();
    XML_Parser parser = must_allocate(XML_ParserCreate(is_converted ? "UTF-8" : NULL));
    struct converter converter = {
        job, path, parser, {{&document, tree}}, .text.arena = &job->arena};
    arena_defer(&job->arena, release, tree);
    XML_SetUserData(parser, &converter);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    XML_SetSkippedEntityHandler(parser, on_unknown_entity);
    bool whole = XML_Parse(parser, (const char *)text.data, (int)text.size, true) == XML_STATUS_OK;
    if (XML_GetErrorCode(parser) == XML_ERROR_NO_MEMORY)
        must_allocate(NULL);
    if (!whole && !converter.has_stopped)
        job_error(job, here(&converter), "not XML: %s", XML_ErrorString(XML_GetErrorCode(parser)));
    for (; converter.depth; converter.depth--)
        json_decref(converter.open[converter.depth].object);
    XML_ParserFree(parser);
    arena_drop(&job->arena, converter.text.data);
    return whole ? tree : NULL;
}
