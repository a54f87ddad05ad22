{% set gaps = summary.merge.gaps %}
{% set properties %}
<properties>
<property name="verdict" value="{{ summary.verdict.line|one_line }}"/>
{% for note in summary.untested + summary.notes %}
<property name="note" value="{{ note|one_line }}"/>
{% endfor %}
{% if summary.diff %}
<property name="baseline" value="{{ summary.diff.headline }}"/>
{% endif %}
</properties>
{%- endset %}
<?xml version="1.0" encoding="utf-8"?>
<testsuites name="ropecheck"{{ counts(summary.entries, gaps|length)|xmlattr }}>
{% for entries in suites %}
<testsuite name="{{ entries[0].column }}"{{ counts(entries)|xmlattr }}>
{{ properties }}
{% for entry in entries %}
{% set result = entry.result %}
<testcase classname="{{ entry.column ~ '.' ~ result.op }}" name="{{ result.id }}"
{%- if result.outcome == "pass" and result.status == 0 %}/>
{% elif result.outcome == "pass" %}><system-out>rightly refused with status {{ result.status }}</system-out></testcase>
{% else %}
{% set element = elements[result.outcome] %}
><{{ element }}{% if element != "skipped" %} type="{{ result.failure or result.outcome }}"{% endif %} message="{{ message(entry)|one_line }}">
{%- if result.outcome != "skip" %}{{ result.call }}
{{ result.message }}
{{ entry.rerun }}{% endif %}</{{ element }}></testcase>
{% endif %}
{% endfor %}
</testsuite>
{% endfor %}
{% if gaps %}
<testsuite name="completeness"{{ counts([], gaps|length)|xmlattr }}>
{{ properties }}
{% for gap in gaps %}
<testcase classname="completeness" name="{{ gap|one_line }}"><error message="{{ gap|one_line }}"/></testcase>
{% endfor %}
</testsuite>
{% endif %}
</testsuites>
