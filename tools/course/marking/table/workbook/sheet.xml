<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
  <sheetData>
    {% for row in rows %}
    <row>
      {% for cell in row %}
      {% if cell.kind == "Text" %}
      <c t="inlineStr"><is><t>{{ cell.value }}</t></is></c>
      {% elif cell.kind == "Number" %}
      <c><v>{{ cell.value }}</v></c>
      {% else %}
      <c/>
      {% endif %}
      {% endfor %}
    </row>
    {% endfor %}
  </sheetData>
</worksheet>
