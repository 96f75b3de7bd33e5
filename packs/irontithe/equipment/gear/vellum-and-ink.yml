name: Vellum and Ink
type: gear
icon: quill-ink
description: One scraped skin and a thimble of ink that will hold a spell.
price: 15
weight: 0.1
