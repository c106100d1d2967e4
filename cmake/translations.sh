# shellcheck shell=bash
# Keeps assets/po in step with the source. Run these from the top of the checkout.

# Prints every message. The flag on those with a placeholder makes msgfmt check that translations keep it.
extract_messages() {
    {
        find game -name '*.[ch]pp' | LC_ALL=C sort
        printf '%s\n' assets/desktop/*.desktop assets/desktop/*.metainfo.xml
    } | xgettext --files-from=- --output=- --from-code=UTF-8 --no-wrap --add-location=file --add-comments=Translators \
        -ktr -ktrn:1,2 -ktrLater -ktrMessage -ktrnMessage:1,2 |
        awk 'BEGIN { RS = ""; ORS = "\n\n" }
            { sub(/#, c-format\n/, ""); sub(/"POT-Creation-Date[^\n]*\n/, "") }
            /\{[a-z]/ { sub(/\nmsgid /, "\n#, python-brace-format\nmsgid ") }
            { print }'
}

# Adds new messages to each catalogue, and drops those that are gone. Given a code, it begins that language.
update_translations() {
    local template catalogue
    template=$(mktemp)
    extract_messages >"$template"
    if (($# > 0)) && [[ ! -e assets/po/$1.po ]]; then
        msginit --input="$template" --locale="$1.UTF-8" --no-translator --output="assets/po/$1.po"
    fi
    for catalogue in assets/po/*.po; do
        msgmerge --quiet "$catalogue" "$template" | msgattrib --no-obsolete --no-wrap --output="$catalogue.new"
        mv "$catalogue.new" "$catalogue"
    done
    rm "$template"
}

# Fails, and names the message, if one is untranslated, out of date or malformed.
check_translations() {
    local catalogue
    for catalogue in assets/po/*.po; do
        msgcmp "$catalogue" <(extract_messages) || return
        msgmerge --quiet "$catalogue" <(extract_messages) | msgfmt --check --output=/dev/null - || return
    done
}
