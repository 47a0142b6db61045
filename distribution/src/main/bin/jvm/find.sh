# shellcheck shell=sh disable=SC2154
# Sets $java, or ends the script that reads this one if Java is missing or old. That script sets $jvm to this folder.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# Unlike -version, this starts no JVM.
found=$("$java" -fullversion 2>&1) || found=
case $found in
  *'version "'1[7-9]* | *'version "'[2-9][0-9]*) ;;
  *)
    cat "$jvm/needed.txt"
    [ -z "${JAVA_HOME:-}" ] || printf 'JAVA_HOME=%s\n' "$JAVA_HOME"
    [ -z "$found" ] || printf '%s\n' "$found"
    exit 1
    ;;
esac >&2
