<untouched/>
