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
<testsuites name="ropecheck"{{ total|xmlattr }}>
{% for column, suite in suites.items() %}
<testsuite name="{{ column }}"{{ suite.counts|xmlattr }}>
{{ properties }}
{% for example, entries in suite.categories %}
{% set common, element = example.result, elements.get(example.result.outcome) %}
{% set start %}<testcase classname="{{ column }}.{{ common.op }}" name="{% endset %}
{% if common.outcome == "pass" %}
{% set end %}"{% if common.status == 0 %}/>{% else %}><system-out>rightly refused with status {{ common.status }}</system-out></testcase>{% endif %}{{ "\n" }}{% endset %}
{# The ids are escaped all at once, which is quicker. None of them still holds a tab. #}
{{ start }}{{ ids(entries)|join("\t")|escape|replace("\t", end + start) }}{{ end -}}
{% elif common.outcome == "skip" %}
{% for entry in entries %}
{{ start }}{{ entry.result.id }}"><skipped message="{{ message(entry) }}"/></testcase>
{% endfor %}
{% else %}
{% set opening %}<{{ element }}{% if element != "skipped" %} type="{{ common.failure or common.outcome }}"{% endif %}{% endset %}
{% set rerun = example.rerun_around_id %}
{% for entry in entries %}
{{ start }}{{ entry.result.id }}">{{ opening }} message="{{ message(entry) }}">{{ body(entry.result, rerun) }}</{{ element }}></testcase>
{% endfor %}
{% endif %}
{% endfor %}
</testsuite>
{% endfor %}
{% if gaps %}
<testsuite name="completeness"{{ gap_counts|xmlattr }}>
{{ properties }}
{% for gap in gaps %}
<testcase classname="completeness" name="{{ gap|one_line }}"><error message="{{ gap|one_line }}"/></testcase>
{% endfor %}
</testsuite>
{% endif %}
</testsuites>
