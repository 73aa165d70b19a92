"""Internal. Lines → records, in passes: `remarks`, `lines`, `games`, `building`.

No pass reports the text that it leaves unused. That is for the audit, which does not trust them.
"""
